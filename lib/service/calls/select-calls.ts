import { and, eq, getTableName, type SQL, sql, type Table } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { teamLeaders } from "@/db/schema/accounts";
import { calls } from "@/db/schema/calls";
import { engineerLabelOf } from "@/lib/directory/masters/engineer-label";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Call } from "./call";
import { mediaOfCall } from "./call-media";
import {
  ALL_FIELDS,
  CALL_FIELDS,
  type CallField,
  columnName,
  isMasterField,
  isPartTwo,
  type MasterField,
} from "./fields";
import { callCondition } from "./filter";

export function seesPartTwo(actor: Actor): boolean {
  return hasDuty(actor, "accounts");
}

export function fieldsVisibleTo(actor: Actor): CallField[] {
  return seesPartTwo(actor) ? ALL_FIELDS : ALL_FIELDS.filter((field) => !isPartTwo(field));
}

// Subqueries, because seven joins take longer to plan than a page takes to read.
function nameIn(table: Table, callColumn: string): string {
  return `(select name from ${getTableName(table)} where id = calls.${callColumn})`;
}

function masterNameSql(field: MasterField): string {
  if (field === "engineerId") return engineerLabelOf("calls.engineer_id");
  return nameIn(MASTER_TABLES[CALL_FIELDS[field].master].table, columnName(field));
}

/** As staff see it: an engineer who shares his name has his mobile after it. */
export function masterName(field: MasterField): SQL<string | null> {
  return sql.raw(masterNameSql(field)) as SQL<string>;
}

/** Spells the column as an `Instant`, whatever the database's own time zone. */
export function instantSql(column: string): string {
  return `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** Money goes as text, since a JSON number would lose its exactness. */
function valueSql(field: CallField): string {
  const column = columnName(field);
  const { kind } = CALL_FIELDS[field];
  if (kind === "instant") return instantSql(column);
  return kind === "money" ? `${column}::text` : column;
}

const CASH_HELD = `(
  select json_build_object('amount', sum(holds)::text, 'by', string_agg(engineer_label(engineer_id), ' and '))
  from balances where call_id = calls.id and holds > 0 having count(*) > 0)`;

function spellColumns(actor: Actor): string {
  const names = ALL_FIELDS.filter(isMasterField).map((field) => `'${field}', ${masterNameSql(field)}`);
  const fields = fieldsVisibleTo(actor).map((field) => [field, valueSql(field)]);
  const columns = {
    id: "id",
    version: "version",
    closed: "closed",
    inBin: "deleted_at is not null",
    teamLeaderId: "team_leader_id",
    teamLeaderName: nameIn(teamLeaders, "team_leader_id"),
    engineerName: nameIn(MASTER_TABLES.engineer.table, "engineer_id"),
    actualKind: "case when actual_amount is not null then 'amount' else actual_kind end",
    ...(hasDuty(actor, "cash") && { held: CASH_HELD }),
    ...Object.fromEntries(fields),
    names: `json_build_object(${names})`,
  };
  return Object.entries(columns)
    .map(([key, value]) => `${value} as "${key}"`)
    .join(", ");
}

const columnsByDuties = new Map<string, string>();

function columnsFor(actor: Actor): string {
  const duties = `${seesPartTwo(actor)} ${hasDuty(actor, "cash")}`;
  const columns = columnsByDuties.get(duties) ?? spellColumns(actor);
  columnsByDuties.set(duties, columns);
  return columns;
}

/**
 * Reads whole calls. Columns that the actor may not see are never selected. Each comes as one JSON text,
 * which is several times quicker to read than Drizzle's mapping of fifty columns.
 */
export async function selectCalls(
  db: Db,
  actor: Actor,
  where: SQL | undefined,
  order: SQL[],
): Promise<Call[]> {
  const ordering = order.length > 0 ? sql`order by ${sql.join(order, sql`, `)}` : undefined;
  const rows = await queryRows<{ call: string }>(
    db,
    sql`select to_json(found)::text as call from (
      select ${sql.raw(columnsFor(actor))}, ${mediaOfCall()} as media from ${calls} where ${where ?? sql`true`} ${ordering}
    ) found`,
  );
  return rows.map(({ call }) => JSON.parse(call));
}

export function callNotFound(): Refusal {
  return new Refusal("notFound", "Call not found. It may have been deleted.");
}

export async function selectCall(db: Db, actor: Actor, id: number): Promise<Call> {
  const [call] = await selectCalls(db, actor, and(eq(calls.id, id), callCondition(actor)), []);
  if (!call) throw callNotFound();
  return call;
}

/** Reads a call and keeps other writers waiting until this transaction ends. */
export async function lockCall(db: Db, actor: Actor, id: number): Promise<Call> {
  await db.select({ id: calls.id }).from(calls).where(eq(calls.id, id)).for("no key update");
  return selectCall(db, actor, id);
}
