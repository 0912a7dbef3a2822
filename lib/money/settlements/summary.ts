import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { engineers } from "@/db/schema/masters";
import { balances, payments } from "@/db/schema/payments";
import { ENGINEER_LABEL } from "@/lib/directory/masters/engineer-label";
import { ACCOUNT_ID, sameOwner } from "@/lib/money/payments/owner-sql";
import { ADMIN } from "@/lib/platform/access/actor";
import { dayInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { type CashFigures, type CashSummary, type Holdings, hasCashDue } from "./cash";
import { readErasedMoney } from "./erased-money";

const NOTHING: CashFigures = {
  collectedCalls: 0,
  collectedContracts: 0,
  collected: "0.00",
  received: "0.00",
  outstandingCalls: 0,
  outstandingContracts: 0,
  outstanding: "0.00",
  oldest: null,
  toConfirm: "0.00",
};

/** `holder` is an engineer's id, 0 for no engineer, -1 for the counter, and null for the total. */
type Figures = Partial<CashFigures> & { holder: number | null };

const COUNTER = -1;

export const sumOf = (amount: SQL, where: SQL = sql`true`): SQL =>
  sql`round(coalesce(sum(${amount}) filter (where ${where}), 0), 2)::text`;

/** What an engineer still has of a call is his latest money on it, so only the rest of the period's counts as received. */
function readCollected(db: Db, { from, to }: DayRange): Promise<Figures[]> {
  return queryRows(
    db,
    sql`with taken as (
        select ${ACCOUNT_ID} as account, case when at_counter then ${COUNTER}::integer else coalesce(engineer_id, 0) end as holder, sum(amount) as amount
        from payments where day between ${from} and ${to} and ${countsAsCash(payments.callId)} group by 1, 2
      ), unreceived as (
        select account, holder, case
          when open < 0 then case when later = 0 then open else 0 end
          else greatest(least(amount, open - later), 0) end as missing
        from (
          select account, call_id, contract_id, holder, amount, holds + to_confirm as open
          from taken join balances on account = ${ACCOUNT_ID} where coalesce(engineer_id, 0) = holder
        ) due, lateral (
          select coalesce(sum(p.amount), 0) as later from payments p
          where ${sameOwner("p", "due")} and coalesce(engineer_id, 0) = holder and not at_counter and day > ${to}
        ) since
      )
      select holder, count(distinct account) filter (where amount <> 0 and account > 0)::integer as "collectedCalls",
        count(distinct account) filter (where amount <> 0 and account < 0)::integer as "collectedContracts",
        ${sumOf(sql`amount`)} as collected, ${sumOf(sql`amount - coalesce(missing, 0)`)} as received
      from taken left join unreceived using (account, holder) group by rollup (holder)`,
  );
}

function readOpen(db: Db): Promise<Figures[]> {
  const due = sql`is_due`;
  return queryRows(
    db,
    sql`select holder, count(distinct call_id) filter (where ${due})::integer as "outstandingCalls",
        count(distinct contract_id) filter (where ${due})::integer as "outstandingContracts",
        ${sumOf(sql`holds`, due)} as outstanding, (min(since) filter (where ${due}))::text as oldest,
        ${sumOf(sql`to_confirm`)} as "toConfirm"
      from (
        select *, coalesce(engineer_id, 0) as holder, holds <> 0 and ${countsAsCash(balances.callId)} as is_due from balances offset 0
      ) open where ${due} or to_confirm <> 0 group by rollup (holder)`,
  );
}

async function byHolder(
  db: Db,
  rows: Figures[],
): Promise<Pick<CashSummary, "engineers" | "total" | "atCounter">> {
  const found = new Map<number | null, CashFigures>();
  for (const { holder, ...figures } of rows)
    found.set(holder, { ...NOTHING, ...found.get(holder), ...figures });
  const crew = await db
    .select({ engineerId: engineers.id, name: ENGINEER_LABEL, active: engineers.active })
    .from(engineers)
    .orderBy(sql`lower(${engineers.name})`, engineers.id);
  const hasMoney = (figures: CashFigures): boolean =>
    hasCashDue(figures) ||
    [figures.collectedCalls, figures.collectedContracts, figures.received, figures.toConfirm].some(Number);
  return {
    engineers: [...crew, { engineerId: null, name: "No engineer", active: false }].flatMap(
      ({ active, ...named }) => {
        const figures = found.get(named.engineerId ?? 0) ?? NOTHING;
        return active || hasMoney(figures) ? { ...named, ...figures } : [];
      },
    ),
    total: found.get(null) ?? NOTHING,
    atCounter: found.get(COUNTER)?.collected ?? "0.00",
  };
}

async function readSummary(db: Db, period: DayRange): Promise<CashSummary> {
  const figures = await byHolder(db, [...(await readCollected(db, period)), ...(await readOpen(db))]);
  const [{ typedIn, ...takenIn } = { cash: "0.00", upi: "0.00", typedIn: "0.00" }] = await queryRows<
    CashSummary["takenIn"] & { typedIn: Money }
  >(
    db,
    sql`select ${sumOf(sql`amount`, sql`method = 'cash'`)} as cash, ${sumOf(sql`amount`, sql`method = 'upi'`)} as upi,
        ${sumOf(sql`amount`, sql`method = 'noted'`)} as "typedIn"
      from hand_ins where day between ${period.from} and ${period.to}`,
  );
  const [inBin = { calls: 0, outstanding: "0.00" }] = await queryRows<{ calls: number; outstanding: Money }>(
    db,
    sql`select count(distinct call_id)::integer as calls, ${sumOf(sql`holds`)} as outstanding
      from balances where holds <> 0 and not ${countsAsCash(balances.callId)}`,
  );
  return { ...figures, takenIn, typedIn, inBin, erased: await readErasedMoney(db) };
}

export const periodInput = z
  .object({ from: dayInput, to: dayInput })
  .refine(({ from, to }) => from <= to, "The period must not end before it starts");

export const summariseCash = query({
  roles: ADMIN,
  duty: "cash",
  input: periodInput,
  // One snapshot, so that a hand-in saved meanwhile is in every figure or in none.
  run: ({ db, input }): Promise<CashSummary> =>
    db.transaction((tx) => readSummary(tx, input), { isolationLevel: "repeatable read" }),
});

/** Every active engineer, and whoever else has something open. */
export const listHoldings = query({
  roles: ADMIN,
  duty: "cash",
  input: z.object({}),
  async run({ db }): Promise<Holdings[]> {
    const crew = (await byHolder(db, await readOpen(db))).engineers;
    return crew.map(({ engineerId, outstanding, toConfirm }) => ({
      engineerId,
      holds: outstanding,
      toConfirm,
    }));
  },
});
