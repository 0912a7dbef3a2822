import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import { commission } from "@/lib/service/calls/commission";
import { type Day, formatDay } from "@/lib/values/day";
import { account, among, STANDS } from "./account";

// The lines that a Commission Date stands for. They belong to no payout, so they can be corrected by another date.

const INSERT = sql`insert into commission_lines
  (call_id, engineer_id, engineer_name, day, commission, reverses_id, by_name, import_id)`;

const NAMED = sql`with named as materialized (select id, engineer_label(id) as name from engineers)`;

const WHOLE = sql`coalesce(${commission}, 0)`;

const OWN_ACCOUNT = account(sql`calls.engineer_id`);

function signed(author: Author): SQL {
  return sql`${author.actor.name}::text, ${author.source === "import" ? author.importId : null}::integer`;
}

/** `where` may read `calls` and the line `l`. */
export async function reverseDated(db: Db, author: Author, where: SQL): Promise<number[]> {
  const reversed = await queryRows<{ id: number }>(
    db,
    sql`${INSERT} select l.call_id, l.engineer_id, l.engineer_name, l.day, -l.commission, l.id, ${signed(author)}
      from calls join commission_lines l on l.call_id = calls.id
      where l.payout_id is null and ${STANDS} and ${where} returning call_id as id`,
  );
  return reversed.map(({ id }) => id);
}

/** For calls that came with a Commission Date. */
export async function addDated(db: Db, author: Author, where: SQL): Promise<void> {
  await db.execute(sql`${NAMED} ${INSERT}
    select calls.id, calls.engineer_id, named.name, calls.commission_date, ${WHOLE}, null, ${signed(author)}
    from calls left join named on named.id = calls.engineer_id where ${where}`);
}

/** `emptied` has the engineer whom each date was about, since the same save may have reassigned the call. */
export async function emptyDates(
  db: Db,
  author: Author,
  emptied: { id: number; engineerId: number | null }[],
): Promise<void> {
  const was = sql`json_to_recordset(${JSON.stringify(emptied)}::text::json) was (id integer, "engineerId" integer)`;
  const stillDated = sql`select calls.id, was."engineerId" as engineer_id, account.day
    from ${was} join calls on calls.id = was.id, ${account(sql`was."engineerId"`)}
    where calls.commission_date is null and account.day is not null`;
  const reversed = await reverseDated(
    db,
    author,
    sql`(l.call_id, coalesce(l.engineer_id, 0)) in (select id, coalesce(engineer_id, 0) from (${stillDated}) dated)`,
  );
  if (isBookkeeping(author)) return;
  const paid = await queryRows<{ id: number; day: Day }>(
    db,
    sql`select id, day::text from (${stillDated}) paid`,
  );
  const held = paid.find(({ id }) => !reversed.includes(id));
  if (held) {
    const message = `A payout paid this commission on ${formatDay(held.day)}. Reverse that payout, on the engineer's payslip.`;
    throw Refusal.onField("conflict", "commissionDate", message);
  }
}

/** What was paid while a call had no engineer was paid to the first one that it gets. */
export async function creditFirstEngineer(db: Db, author: Author, ids: number[]): Promise<void> {
  await db.execute(sql`${NAMED} ${INSERT}
    select l.call_id, moved.engineer_id, moved.name, l.day, moved.commission, moved.reverses_id, ${signed(author)}
    from calls join named on named.id = calls.engineer_id join commission_lines l on l.call_id = calls.id,
      lateral (values (null, null, -l.commission, l.id), (named.id, named.name, l.commission, null))
        moved (engineer_id, name, commission, reverses_id)
    where ${among(ids)} and l.engineer_id is null and ${STANDS} order by l.id`);
}

/**
 * A copy of the call from before its reassignment, sent again, brings the day on which the first engineer was paid.
 * That must not say that the second was. Returns the ids of the other calls.
 */
export async function withoutStaleDates(db: Db, author: Author, ids: number[]): Promise<number[]> {
  const stale = await queryRows<{ id: number; name: string; day: Day }>(
    db,
    sql`select calls.id, l.engineer_name as name, l.day::text
      from calls join commission_lines l on l.call_id = calls.id, ${OWN_ACCOUNT}
      where ${among(ids)} and l.day = calls.commission_date and not l.carried and ${STANDS}
        and l.engineer_id is not null and l.engineer_id is distinct from calls.engineer_id and not account.has_lines`,
  );
  const [first] = stale;
  if (first && !isBookkeeping(author)) {
    const message = `${first.name} was paid for this call on ${formatDay(first.day)}, before it was reassigned. Reverse that if it is wrong, or pay the new engineer from the commission statement.`;
    throw Refusal.onField("conflict", "commissionDate", message);
  }
  const leftOut = new Set(stale.map(({ id }) => id));
  return ids.filter((id) => !leftOut.has(id));
}

/** A call finished with a date and no commission was paid whatever the rates then gave it. */
export async function fillDated(db: Db, author: Author, ids: number[]): Promise<void> {
  const empty = sql`l.commission = 0 and l.day = calls.commission_date and l.engineer_id is not distinct from calls.engineer_id`;
  const reversed = await reverseDated(db, author, sql`${among(ids)} and ${empty}`);
  if (reversed.length > 0) await setDates(db, author, reversed);
}

/**
 * A new date pays whatever is unpaid. With nothing unpaid it is a correction, and replaces the earlier dates. What a
 * payout paid stands either way.
 */
export async function setDates(db: Db, author: Author, ids: number[]): Promise<void> {
  const redated = await queryRows<{ id: number; corrects: boolean }>(
    db,
    sql`select calls.id, account.has_lines and account.paid >= ${WHOLE} as corrects from calls, ${OWN_ACCOUNT}
      where ${among(ids)} and calls.commission_date is not null and calls.commission_date is distinct from account.day`,
  );
  if (redated.length === 0) return;
  const corrected = redated.filter(({ corrects }) => corrects).map(({ id }) => id);
  await reverseDated(
    db,
    author,
    sql`${among(corrected)} and l.engineer_id is not distinct from calls.engineer_id`,
  );
  await db.execute(sql`${NAMED} ${INSERT}
    select calls.id, calls.engineer_id, named.name, calls.commission_date,
      greatest(${WHOLE} - account.paid, case when account.has_payout then 0 end), null, ${signed(author)}
    from calls left join named on named.id = calls.engineer_id, ${OWN_ACCOUNT}
    where ${among(redated.map(({ id }) => id))}`);
}
