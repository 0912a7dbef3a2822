import { and, desc, eq, gte, isNull, lte, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { commissionPayouts as payouts } from "@/db/schema/commissions";
import { ADMIN } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty, pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { sumMoney } from "@/lib/values/money";
import type { Payout } from "./payout";

const PAGE_SIZE = 500;

const reversals = alias(payouts, "reversals");

/** Newest first. A reversal comes as part of the payout that it reverses. */
export async function readPayouts(db: Db, where: SQL | undefined, page?: number): Promise<Payout[]> {
  const all = db
    .select({ payout: payouts, reversal: { day: reversals.day, byName: reversals.paidByName } })
    .from(payouts)
    .leftJoin(reversals, eq(reversals.reversesId, payouts.id))
    .where(and(isNull(payouts.reversesId), where))
    .orderBy(desc(payouts.id));
  const rows = await (page ? all.limit(PAGE_SIZE).offset((page - 1) * PAGE_SIZE) : all);
  return rows.map(({ payout, reversal }) => {
    const { periodFrom, periodTo, onAccount: _, reversesId: __, createdAt: ___, ...kept } = payout;
    const carriedOn =
      sumMoney([kept.amount, kept.advances, kept.broughtForward], [kept.commission]) ?? "0.00";
    return { ...kept, period: { from: periodFrom, to: periodTo }, carriedOn, reversal };
  });
}

const day = orEmpty(dayInput).optional();

/** By the day of payment. */
export const listPayouts = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({ engineerId: orEmpty(idInput).optional(), from: day, to: day, page: pageInput }),
  run({ db, input: { engineerId, from, to, page } }): Promise<Payout[]> {
    const where = and(
      engineerId ? eq(payouts.engineerId, engineerId) : undefined,
      from ? gte(payouts.day, from) : undefined,
      to ? lte(payouts.day, to) : undefined,
    );
    return readPayouts(db, where, page);
  },
});
