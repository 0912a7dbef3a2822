import { and, between, count, inArray, min, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { engineers } from "@/db/schema/masters";
import { handIns } from "@/db/schema/settlements";
import { ENGINEER_LABEL } from "@/lib/directory/masters/engineer-label";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { dayInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callCondition } from "@/lib/service/calls/filter";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { type CashFigures, type CashSummary, PAYMENT_METHODS } from "./cash";

const NOTHING: CashFigures = {
  collectedCalls: 0,
  collected: "0.00",
  received: "0.00",
  outstandingCalls: 0,
  outstanding: "0.00",
  oldest: null,
};

const sumOf = (amount: SQLWrapper): SQL<Money> => sql`round(coalesce(sum(${amount}), 0), 2)::text`;

/** Each query reads one partial index, so neither grows with settled history. */
async function readFigures(
  db: Db,
  actor: Actor,
  period: DayRange,
): Promise<Pick<CashSummary, "engineers" | "total">> {
  const group = {
    engineerId: calls.collectedById,
    isTotal: sql<boolean>`grouping(${calls.collectedById}) = 1`,
  };
  const withTotal = sql`rollup (${calls.collectedById})`;
  const inPeriod = await db
    .select({
      ...group,
      collectedCalls: count(),
      collected: sumOf(calls.collected),
      received: sumOf(sql`coalesce(${calls.collected}, 0) - ${calls.outstanding}`),
    })
    .from(calls)
    .where(callCondition(actor, { collectedFrom: period.from, collectedTo: period.to }))
    .groupBy(withTotal);
  const due = await db
    .select({
      ...group,
      outstandingCalls: count(),
      outstanding: sumOf(calls.outstanding),
      oldest: min(calls.collectedOn),
    })
    .from(calls)
    .where(callCondition(actor, { outstanding: true }))
    .groupBy(withTotal);

  const found = new Map<number | null | "total", CashFigures>();
  for (const { engineerId, isTotal, ...figures } of [...inPeriod, ...due]) {
    const key = isTotal ? "total" : engineerId;
    found.set(key, { ...NOTHING, ...found.get(key), ...figures });
  }
  const crew = await db
    .select({ engineerId: engineers.id, name: ENGINEER_LABEL, active: engineers.active })
    .from(engineers)
    .orderBy(sql`lower(${engineers.name})`, engineers.id);
  return {
    engineers: [...crew, { engineerId: null, name: "No engineer", active: false }]
      .filter(({ engineerId, active }) => active || found.has(engineerId))
      .map(({ engineerId, name }) => ({ engineerId, name, ...(found.get(engineerId) ?? NOTHING) })),
    total: found.get("total") ?? NOTHING,
  };
}

async function readSummary(db: Db, actor: Actor, period: DayRange): Promise<CashSummary> {
  const figures = await readFigures(db, actor, period);
  const taken = await db
    .select({ method: handIns.method, amount: sumOf(handIns.amount) })
    .from(handIns)
    .where(and(between(handIns.day, period.from, period.to), inArray(handIns.method, PAYMENT_METHODS)))
    .groupBy(handIns.method);
  const [inBin = { calls: 0, outstanding: "0.00" }] = await db
    .select({ calls: count(), outstanding: sumOf(calls.outstanding) })
    .from(calls)
    .where(callCondition(actor, { inBin: true, outstanding: true }));
  const takenBy = (method: string): Money => taken.find((row) => row.method === method)?.amount ?? "0.00";
  return { ...figures, takenIn: { cash: takenBy("cash"), upi: takenBy("upi") }, inBin };
}

export const summariseCash = query({
  roles: ADMIN,
  input: z
    .object({ from: dayInput, to: dayInput })
    .refine(({ from, to }) => from <= to, "The period must not end before it starts"),
  // One snapshot, so that a hand-in saved meanwhile is in every figure or in none.
  run: ({ db, actor, input }): Promise<CashSummary> =>
    db.transaction((tx) => readSummary(tx, actor, input), { isolationLevel: "repeatable read" }),
});
