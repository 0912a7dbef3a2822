import { is, SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { actAs } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import type { WritableField } from "../fields";
import {
  ANNOUNCED_FIELDS,
  announce,
  bitOf,
  type ChangedCall,
  type StatusReader,
  statusReader,
  WATCHED_FIELDS,
  type WatchedField,
} from "./announce";
import { CAUSES, consequences, pincodeAfter } from "./consequences";
import { dueByOfNewCall } from "./due-by";
import { receiptAfter } from "./receipt";
import type { Author } from "./source";

// The only code that writes `calls`. Each function is one statement, however many calls it touches.

type Column =
  | WritableField
  | "teamLeaderId"
  | "actualKind"
  | "actualAmount"
  | "mismatched"
  | "commissionPaid"
  | "deletedAt"
  | "version";

/** SQL may read the rows of `from`. Undefined leaves a column alone, and null empties it. */
export type Values = { [C in Column]?: string | number | boolean | null | SQL };

type Assignments = Partial<Record<Column | "closed", SQL>>;

const name = (column: string): string => `"${toSnakeCase(column)}"`;
const list = (parts: SQL[]): SQL => sql.join(parts, sql`, `);

const ANNOUNCED = sql.raw(
  `json_build_object(${ANNOUNCED_FIELDS.map((field) => `'${field}', calls.${name(field)}`)})`,
);

const watchedIn = (stored: Assignments): WatchedField[] => WATCHED_FIELDS.filter((field) => field in stored);

function touched(stored: Assignments, was: (field: WatchedField) => string): SQL {
  const bits = watchedIn(stored).map(
    (field) => `(calls.${name(field)} is distinct from ${was(field)})::integer * ${bitOf(field)}`,
  );
  return sql.raw(`${["0", ...bits].join(" + ")} as touched`);
}

const empty = (column: Column): string => `null::${calls[column].getSQLType()}`;

function typed(column: Column, value: NonNullable<Values[Column]> | null): SQL {
  if (is(value, SQL)) return value;
  if (value === null) return sql.raw(empty(column));
  return sql`${String(value)}::text::${sql.raw(calls[column].getSQLType())}`;
}

function given(values: Values): [Column, SQL][] {
  return (Object.keys(values) as Column[]).flatMap((column) => {
    const value = values[column];
    return value === undefined ? [] : [[column, typed(column, value)]];
  });
}

const selected = (values: [Column, SQL][]): SQL[] =>
  values.map(([column, value]) => sql`${value} as ${sql.raw(name(column))}`);

const asSql = (texts: Record<string, string>): Assignments =>
  Object.fromEntries(Object.entries(texts).map(([column, text]) => [column, sql.raw(text)]));

/** What to store, given a row called `asked` that has these columns. */
async function assignments(
  statuses: StatusReader,
  author: Author,
  columns: Column[],
  was: (column: Column) => string,
): Promise<Assignments> {
  const asAsked = Object.fromEntries(columns.map((column) => [column, `asked.${name(column)}`]));
  // An undo puts back the very values that stood before, which takes back the consequences too.
  if (author.source === "undo") return asSql(asAsked);
  const asked = (column: Column): string => asAsked[column] ?? was(column);
  const placed = {
    ...asSql(asAsked),
    ...(columns.includes("address") && asSql({ pincode: pincodeAfter({ was, asked }) })),
    ...((asAsked.actualReceive || asAsked.actualKind) && receiptAfter({ was, asked }, asAsked.actualKind)),
  };
  if (!CAUSES.some((cause) => columns.includes(cause))) return placed;
  const ruled = consequences({
    was,
    asked,
    statuses: await statuses(),
    today: today(),
    guessesGdDate: author.source !== "import",
  });
  return { ...placed, ...asSql(ruled) };
}

/** The triggers that write the history read this. */
async function sign(db: Db, { actor, ...source }: Author): Promise<void> {
  await actAs(db, actor, source);
}

/** Adds a call for each row that `from` gives, in its order, or else one call. Returns their ids. */
export async function addCalls(
  db: Db,
  author: Author,
  rows: { values: Values; from?: SQL },
): Promise<number[]> {
  const values = given(rows.values);
  const columns = values.map(([column]) => column);
  const statuses = statusReader(db);
  const stored = await assignments(statuses, author, columns, empty);
  stored.closed = sql`${stored.jobStatusId} = any (array(select id from job_statuses where closes_call))`;
  stored.dueAt = dueByOfNewCall((field) => stored[field] ?? typed(field, null), stored.closed);
  await sign(db, author);
  // `offset 0` has each value worked out once, however often the rules read it.
  const added = await queryRows<ChangedCall>(
    db,
    sql`insert into calls (${sql.raw(Object.keys(stored).map(name).join())}) select ${list(Object.values(stored))}
      from (select ${list(selected(values))} ${rows.from && sql`from ${rows.from}`} offset 0) asked
      returning id, null as before, ${ANNOUNCED} as after, ${touched(stored, () => "null")}`,
  );
  await announce(db, author, added, statuses);
  return added.map(({ id }) => id);
}

/**
 * Changes the calls that `where` keeps, and returns the ids of those that were not already so. It locks them in id
 * order, so that two overlapping changes wait for each other and cannot deadlock.
 */
export async function changeCalls(
  db: Db,
  author: Author,
  { set, from, where }: { set: Values; from?: SQL; where: SQL },
): Promise<number[]> {
  const values = given(set);
  const columns = values.map(([column]) => column);
  const statuses = statusReader(db);
  const stored = await assignments(statuses, author, columns, (field) => `calls.${name(field)}`);
  const differences = values.map(
    ([column, value]) => sql`calls.${sql.raw(name(column))} is distinct from (${value})`,
  );
  const old = (field: WatchedField): string => name(`old_${field}`);
  const remembered = watchedIn(stored).map((field) => sql.raw(`calls.${name(field)} as ${old(field)}`));
  await sign(db, author);
  const changed = await queryRows<ChangedCall>(
    db,
    sql`with asked as (
        select calls.id, ${ANNOUNCED} as before, ${list([...selected(values), ...remembered])}
        from calls ${from && sql`, ${from}`}
        where (${where}) and (${sql.join(differences, sql` or `)})
        order by calls.id for no key update of calls
      )
      update calls set ${list(Object.entries(stored).map(([column, value]) => sql`${sql.raw(name(column))} = ${value}`))}
      from asked where calls.id = asked.id
      returning calls.id, asked.before, ${ANNOUNCED} as after, ${touched(stored, old)}`,
  );
  await announce(db, author, changed, statuses);
  return changed.map(({ id }) => id);
}

/** Removes calls for good, with their history. Foreign keys say what becomes of the rows that refer to them. */
export async function eraseCalls(db: Db, author: Author, where: SQL): Promise<number[]> {
  await sign(db, author);
  const ofThese = sql`call_id in (select id from calls where ${where})`;
  // These rows only repeat the call's own fields. A hand-in, or a payment that stands, still holds its call.
  await db.execute(sql`delete from hand_ins where method in ('earlier', 'noted') and ${ofThese}`);
  await db.execute(sql`
    delete from payments where ${ofThese} and (kind not in ('payment', 'refund')
      or exists (select from payments later where later.adjusts_id = payments.id and later.kind = 'reversal'))`);
  // Likewise a Commission Date goes with its call, and a payout holds it.
  await db.execute(sql`delete from commission_lines where payout_id is null and ${ofThese}`);
  // What still waits for the office stays, without its call.
  await db.execute(sql`delete from job_events where (reason is null or decision is not null) and ${ofThese}`);
  // A part that is fitted, or with an engineer, holds its call. The ledger keeps every movement.
  await db.execute(sql`delete from part_lines where state not in ('issued', 'fitted') and ${ofThese}`);
  const erased = await db.delete(calls).where(where).returning({ id: calls.id });
  return erased.map(({ id }) => id);
}
