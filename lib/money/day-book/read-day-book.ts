import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { stateOf } from "@/lib/money/payments/account";
import type { AccountId } from "@/lib/money/payments/owner";
import { ACCOUNT_ID, OWNER_NAMES, withOwner } from "@/lib/money/payments/owner-sql";
import { STATE_LABELS } from "@/lib/money/payments/payment";
import { readAccounts } from "@/lib/money/payments/read-accounts";
import { periodInput, sumOf } from "@/lib/money/settlements/summary";
import { ADMIN } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { query } from "@/lib/platform/access/operation";
import { daysBetween } from "@/lib/values/day";
import { PAYMENT_METHODS } from "@/lib/values/payment-method";
import { type DayBook, DRAWER_LABELS, type Entry, type Sums } from "./day-book";
import { entriesOf } from "./entries";

const LISTED_ON_SCREEN = 1500;
const LONGEST_PERIOD_DAYS = 366;

const summed = (name: string, where: SQL): SQL =>
  sql`${sumOf(sql`amount`, where)} as ${sql.identifier(name)}`;

const SUMS = sql.join(
  [
    ...PAYMENT_METHODS.map((method) => summed(method, sql`book = 'collected' and method = ${method}`)),
    ...["collected", "handedIn"].map((book) => summed(book, sql`book = ${book}`)),
    summed("drawer", sql`part is not null`),
  ],
  sql`, `,
);

const DRAWER = sql.join(
  Object.keys(DRAWER_LABELS).map((part) => summed(part, sql`part = ${part}`)),
  sql`, `,
);

async function listEntries(db: Db, entries: SQL, limit: number | null): Promise<Entry[]> {
  const rows = await queryRows<Entry & { accountId: AccountId | null }>(
    db,
    sql`select e.id, day::text, kind, ${ACCOUNT_ID} as "accountId", ${OWNER_NAMES}, person,
        method, reference, case when in_bin then 'Call in the bin' end as note, entered_by as "enteredBy",
        amount::text, case when part is not null then amount::text end as drawer
      from (select *, length(id) as digits from ${entries} order by day, created_at, book, digits, id limit ${limit}) e
      ${withOwner("e")} order by day, e.created_at, book, digits, e.id`,
  );
  const checked = rows.flatMap(
    ({ kind, method, accountId }) => (kind === "payment" && method !== "cash" && accountId) || [],
  );
  const notes = new Map<string, string>();
  for (const payment of (await readAccounts(db, checked)).flatMap(({ payments }) => payments)) {
    const state = stateOf(payment);
    if (["toConfirm", "confirmed", "refused"].includes(state))
      notes.set(`p${payment.id}`, STATE_LABELS[state]);
  }
  return rows.map(({ accountId: _, ...entry }) => ({
    ...entry,
    note: [notes.get(entry.id), entry.note].filter(Boolean).join(", ") || null,
  }));
}

async function read(db: Db, entries: SQL, everyRow: boolean): Promise<Omit<DayBook, "period">> {
  const sums = await queryRows<Sums & { person: string; count: number }>(
    db,
    sql`select person, count(*)::integer, ${SUMS} from ${entries} group by rollup (person) order by lower(person) nulls first`,
  );
  const [{ person: _, count, ...total }, ...people] = sums as [(typeof sums)[number], ...typeof sums];
  const [drawer] = (await queryRows(db, sql`select ${DRAWER} from ${entries}`)) as [DayBook["drawer"]];
  const listed = await listEntries(db, entries, everyRow ? null : LISTED_ON_SCREEN);
  return {
    people: people.map(({ count: _, ...row }) => row),
    total,
    drawer,
    entries: listed,
    unlisted: count - listed.length,
  };
}

/** The sums cover every entry. `everyRow` lists them all too, for an export. */
export const readDayBook = query({
  roles: ADMIN,
  duty: "cash",
  input: periodInput
    .safeExtend({ everyRow: z.boolean().default(false) })
    .refine(
      ({ from, to }) => daysBetween(from, to) < LONGEST_PERIOD_DAYS,
      "A day book covers at most a year",
    ),
  async run({ db, actor, input: { everyRow, ...period } }): Promise<DayBook> {
    const entries = sql`(${entriesOf(period, hasDuty(actor, "accounts"))}) entries`;
    // One snapshot, so that the entries add up to the sums.
    const book = await db.transaction((tx) => read(tx, entries, everyRow), {
      isolationLevel: "repeatable read",
    });
    return { period, ...book };
  },
});
