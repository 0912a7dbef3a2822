import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { outcomeByName } from "@/lib/directory/masters/outcome";
import { type Day, formatDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { engineerWarnings } from "./engineer-warnings";
import type { Judged } from "./judge";
import { masterIdOf } from "./look-up";

/** Nobody saw these guesses, and none is remembered. */
async function guessWarnings(db: Db, { answers, matches, closingNames }: Judged): Promise<string[]> {
  if (answers.guess !== "unattended") return [];
  const unplain = JSON.stringify(closingNames.filter((name) => outcomeByName(name) === "open"));
  const closing = await queryRows<{ name: string }>(
    db,
    sql`select job_status as name from jsonb_array_elements_text(${unplain}::text::jsonb) job_status
      where ${masterIdOf("jobStatus")} is null`,
  );
  return [
    ...matches
      .filter(({ basis }) => basis === "guess")
      .map(({ written, target }) => `"${written}" is new from this source, and was read as ${target}.`),
    ...closing.map(({ name }) => `"${name}" is a new status, and was taken to close its calls.`),
  ];
}

/** Calls that are already here show whose file this is, when it has no brand of its own. */
async function brandWarnings(db: Db, { started: { plan } }: Judged): Promise<string[]> {
  if (!plan.fillIns.brandId) return [];
  const others = await queryRows<{ name: string; count: number }>(
    db,
    sql`select (select name from brands where id = theirs) as name, count(*)::int from (
        select (select brand_id from calls where id = call_id) as theirs, ${masterIdOf("brand")} as given
        from classified where outcome in ('duplicate', 'updated') and call_id is not null and implied ? 'brandId'
      ) known where theirs is distinct from given group by theirs order by 2 desc limit 3`,
  );
  return others.map(
    ({ name, count }) =>
      `${countOf(count, "call")} of this file ${count === 1 ? "is" : "are"} already here as ${name}, but its new calls get the brand ${plan.fillIns.brandId}. Check the source.`,
  );
}

/** Yesterday's download looks like today's, and would put old values back. */
async function ageWarnings(db: Db, { source, newestCall }: Judged): Promise<string[]> {
  const newer = await queryRows<{ fileName: string; day: Day }>(
    db,
    sql`select file_name as "fileName", day::text from (
        select file_name, created_call_ids from imports
        where source_id = ${source.id ?? null}::int and undone_at is null and created_call_ids <> '{}'
          and exists (select from changes where not closes_call)
        order by committed_at desc limit 1
      ) latest, lateral (select max(call_date) as day from calls where id = any (created_call_ids)) its
      where day > ${newestCall}::text::date`,
  );
  return newer.map(
    ({ fileName, day }) =>
      `This may be an older file: its calls end on ${formatDay(newestCall)}, and ${fileName} had calls of ${formatDay(day)}. Check its changes.`,
  );
}

/** Said aloud, since it happens even where known calls are skipped, and the API lists no updates. */
async function adoptionWarnings(db: Db): Promise<string[]> {
  const [{ count = 0 } = {}] = await queryRows<{ count: number }>(
    db,
    sql`select count(*)::int from changes where field = 'callNumber' and held is null`,
  );
  if (count === 0) return [];
  return [
    `${countOf(count, "call that had no call number takes", "calls that had no call number take")} the file's.`,
  ];
}

const ROW_WARNINGS = sql`
  select line, jsonb_array_elements_text(warnings) as text from classified
  where outcome in ('new', 'updated') and warnings is not null
  union all
  select later.line, format('its call is "%s" here but "%s" on line %s, which counts.', later.portal_status, first.portal_status, first.line)
  from classified later join classified first on first.line = later.first_line
  where later.outcome = 'duplicate' and lower(later.job_status) <> lower(first.job_status)
  order by 1`;

export async function allWarnings(db: Db, judged: Judged): Promise<string[]> {
  const { plan } = judged.started;
  const onRows = await queryRows<{ line: number; text: string }>(db, ROW_WARNINGS);
  return [
    ...(plan.dateOrder === "monthFirst" ? ["Dates were read month first, so 03/04/2026 is 4 March."] : []),
    ...(plan.decimalMark === "," ? ["Amounts were read with a decimal comma, so 12,50 is ₹12.50."] : []),
    ...plan.cautions,
    ...(await ageWarnings(db, judged)),
    ...(await adoptionWarnings(db)),
    ...(await brandWarnings(db, judged)),
    ...(await guessWarnings(db, judged)),
    ...(await engineerWarnings(db, judged.answers.mode)),
    ...onRows.map(({ line, text }) => `Line ${line}: ${text}`),
  ];
}
