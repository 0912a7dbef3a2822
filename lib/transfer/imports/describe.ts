import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { tidyName } from "@/lib/directory/masters/spelling";
import { today } from "@/lib/platform/settings/today";
import { amountIn } from "@/lib/service/calls/change/receipt";
import { addDays } from "@/lib/values/day";
import { kindOfRow } from "./actual-receive";
import { countMessages } from "./count-messages";
import type { Judged } from "./judge";
import { rowCloses } from "./known/known-rows";
import { listChanges } from "./known/list-changes";
import { findStillOpen } from "./known/still-open";
import { masterIdOf, nameColumn } from "./look-up";
import { headingOf, ignoredColumns, type Plan, styleOf } from "./reader/plan";
import type { Rejection } from "./reader/read-row";
import type { CreatableMaster, Duplicate, ImportReport, ListedRow } from "./report";
import { outcomesFrom } from "./values/new-masters";
import { allWarnings } from "./warnings";

const LISTED = sql`line, call_number as "callNumber", customer_name as "customerName", contact_number as "contactNumber"`;
const FOUND = sql`case when in_bin then 'bin' when call_id is not null then 'database' else 'file' end as found,
  case when call_id is null then first_line end as "firstLine"`;

/** The names about to be stored that no master has, each as it was first spelt. */
async function unknownNames(db: Db, kind: CreatableMaster): Promise<string[]> {
  const name = nameColumn(kind);
  const updating = sql`line in (select line from changes where held is null and field = ${`${kind}Id`} and becomes is null)`;
  const unknown = await queryRows<{ name: string }>(
    db,
    sql`with spellings as materialized (
        select ${name}, min(line) as line from classified
        where (outcome = 'new' or ${updating}) and ${name} is not null group by 1
      )
      select (array_agg(${name} order by line))[1] as name from spellings where ${masterIdOf(kind)} is null
      group by name_key(${name}) order by min(line)`,
  );
  return unknown.map((row) => tidyName(row.name));
}

async function missingMasters(db: Db): Promise<ImportReport["createdMasters"]> {
  const names = (kind: CreatableMaster): Promise<string[]> => unknownNames(db, kind);
  return {
    brand: await names("brand"),
    product: await names("product"),
    warranty: await names("warranty"),
    serviceType: await names("serviceType"),
    jobStatus: await names("jobStatus"),
  };
}

function clashReason({ found, firstLine }: Duplicate): string {
  const owner = { file: `line ${firstLine}`, database: "a call", bin: "a call in the bin" }[found];
  return `This call number belongs to ${owner} with another brand and another mobile`;
}

async function rejectedRows(db: Db, plan: Plan): Promise<Rejection[]> {
  const rows = await queryRows<Duplicate & { rejection: string | null }>(
    db,
    sql`select ${LISTED}, ${FOUND}, rejection::text from classified
      where outcome in ('clash', 'unreadable') order by line`,
  );
  const column = headingOf(plan, "callNumber");
  return rows.map((row) =>
    row.rejection
      ? (JSON.parse(row.rejection) as Rejection)
      : { line: row.line, column, value: row.callNumber ?? "", reason: clashReason(row) },
  );
}

function linesByReason(rejected: Rejection[]): ImportReport["rejectedLines"] {
  const groups = new Map<string, number[]>();
  for (const { line, column, reason } of rejected) {
    const text = `${column}: ${reason}`;
    if (!groups.get(text)?.push(line)) groups.set(text, [line]);
  }
  return [...groups].map(([reason, lines]) => ({ reason, lines }));
}

async function closedCash(
  db: Db,
  { answers, closingNames, actual }: Judged,
): Promise<ImportReport["closedCash"]> {
  const yesterday = addDays(today(), -1);
  const [cash = { calls: 0, amount: "0.00", sinceYesterday: "0.00" }] = await queryRows<
    Omit<ImportReport["closedCash"], "settled">
  >(
    db,
    sql`select count(*)::int as calls, coalesce(sum(owed), 0)::numeric(20, 2)::text as amount,
        coalesce(sum(owed) filter (where coalesce(gd_date, call_date) >= ${yesterday}), 0)::numeric(20, 2)::text as "sinceYesterday"
      from classified, lateral (select collected - coalesce(${amountIn(sql`actual_receive`, kindOfRow(actual), sql`collected`)}, 0) as owed) due
      where outcome = 'new' and collected > 0 and owed > 0 and ${rowCloses(closingNames)}`,
  );
  return { ...cash, settled: answers.settled };
}

/** Reports on the rows that `classify` has just judged. */
export async function describeImport(db: Db, judged: Judged): Promise<ImportReport> {
  const { id, fileName, plan, stagedRows } = judged.started;
  const { mode, closes } = judged.answers;
  const { askAbout, holds } = judged.actual;
  const duplicates = await queryRows<Duplicate>(
    db,
    sql`select ${LISTED}, ${FOUND} from classified where outcome = 'duplicate' order by line`,
  );
  const repeatCustomers = await queryRows<ListedRow>(
    db,
    sql`select ${LISTED} from classified where repeat_customer order by line`,
  );
  const [fresh] = await queryRows<{ created: number; updated: number }>(
    db,
    sql`select count(*) filter (where outcome = 'new')::int as created,
      count(*) filter (where outcome = 'updated')::int as updated from classified`,
  );
  const [changeCounts = { made: 0, closed: 0, edited: 0 }] = await queryRows<ImportReport["changeCounts"]>(
    db,
    sql`select count(*) filter (where held is null)::int as made, count(*) filter (where held = 'closed')::int as closed,
      count(*) filter (where held = 'edited')::int as edited from changes`,
  );
  const rejected = await rejectedRows(db, plan);
  const warnings = await allWarnings(db, judged);
  const messages = await countMessages(db, judged.closingNames);
  const { created = 0, updated = 0 } = fresh ?? {};
  if (created + updated + duplicates.length + rejected.length !== stagedRows)
    throw new Error("A row is unaccounted for");
  return {
    id,
    fileName,
    counts: {
      read: stagedRows,
      created,
      updated,
      duplicates: duplicates.length,
      rejected: rejected.length,
      repeatCustomers: repeatCustomers.length,
      warnings: warnings.length,
      ...(messages > 0 && { messages }),
    },
    source: judged.source.name,
    newestCall: judged.newestCall,
    mode,
    values: judged.matches,
    changeCounts,
    changes: await listChanges(db, outcomesFrom(closes)),
    stillOpen: styleOf(plan).isExport ? { total: 0, rows: [] } : await findStillOpen(db, judged.closingNames),
    closedCash: await closedCash(db, judged),
    actualReceive: askAbout === null ? null : { heading: askAbout, holds },
    rejectedLines: linesByReason(rejected),
    dateOrder: plan.dateOrder,
    ignoredColumns: ignoredColumns(plan),
    createdMasters: await missingMasters(db),
    duplicates,
    repeatCustomers,
    rejected,
    warnings,
  };
}
