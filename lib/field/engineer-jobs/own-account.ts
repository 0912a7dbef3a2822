import { and, desc, eq, isNotNull, isNull, not, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { balances, payments } from "@/db/schema/payments";
import { phoneSettings } from "@/db/schema/phones";
import { handIns, SETTLED_EARLIER } from "@/db/schema/settlements";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { sumOf } from "@/lib/money/settlements/summary";
import type { SignedIn } from "@/lib/platform/access/actor";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import { commission, unpaidCommission } from "@/lib/service/calls/commission";
import { addDays, type Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { JobList, OwnAccount } from "./job";

const HAND_IN_DAYS = 30;

const money = (...terms: Parameters<typeof sumOf>): SQL<Money> => sumOf(...terms).mapWith(String);

export async function readCollected(
  db: Db,
  { id }: SignedIn,
  day: Day,
): Promise<Pick<JobList, "collectedToday" | "byMethod">> {
  const amount = sql`amount`;
  const [{ total, ...byMethod } = { total: "0.00", cash: "0.00", other: "0.00" }] = await db
    .select({
      total: money(amount),
      cash: money(amount, sql`method = 'cash'`),
      other: money(amount, sql`method <> 'cash'`),
    })
    .from(payments)
    .where(and(countsAsCash(payments.callId), eq(payments.engineerId, id), eq(payments.day, day)));
  return { collectedToday: total, byMethod };
}

async function readCommission(db: Db, { id }: SignedIn, day: Day): Promise<OwnAccount["commission"]> {
  if ((await db.$count(phoneSettings, eq(phoneSettings.showsCommission, true))) === 0) return undefined;
  const [month] = await db
    .select({
      jobs: sql<number>`(count(*) filter (where closed and job_status_id not in (${sql.raw(CANCELLATION_IDS)})))::integer`,
      earned: money(commission),
      unpaid: money(unpaidCommission),
    })
    .from(calls)
    .where(
      and(
        eq(calls.engineerId, id),
        isNull(calls.deletedAt),
        sql`gd_date between ${`${day.slice(0, 8)}01`} and ${day}`,
      ),
    );
  return month;
}

/** The same figures as Evening cash and the commission statement have for him. */
export async function readOwnAccount(db: Db, engineer: SignedIn, day: Day): Promise<OwnAccount> {
  const [open = { holds: "0.00", toConfirm: "0.00" }] = await db
    .select({ holds: money(sql`holds`, countsAsCash(balances.callId)), toConfirm: money(sql`to_confirm`) })
    .from(balances)
    .where(eq(balances.engineerId, engineer.id));
  const handedIn = await db
    .select({ day: sql<Day>`${handIns.day}::text`, amount: sql<Money>`sum(amount)::text` })
    .from(handIns)
    .where(
      and(
        eq(handIns.engineerId, engineer.id),
        isNotNull(handIns.day),
        not(SETTLED_EARLIER),
        sql`day > ${addDays(day, -HAND_IN_DAYS)}`,
      ),
    )
    .groupBy(handIns.day)
    .having(sql`sum(amount) <> 0`)
    .orderBy(desc(handIns.day));
  return { ...open, handedIn, commission: await readCommission(db, engineer, day) };
}
