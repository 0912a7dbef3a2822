import { eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { calls } from "@/db/schema/calls";
import { callRates } from "@/db/schema/rates";
import { GST_PAID, IS_BILLED_TO_BRAND } from "@/lib/money/billing/standing";
import { BRAND_HAS_PAID } from "@/lib/money/claims/claimed";
import type { Money } from "@/lib/values/money";
import type { CallToPrice } from "./work-out";

const BATCH = 5000;

/** To anyone: a reassigned call has no Commission Date, but its first engineer has the money. */
const IS_COMMISSION_PAID = sql<boolean>`(calls.commission_date is not null
  or coalesce((select sum(l.commission) from commission_lines l where l.call_id = calls.id), 0) <> 0)`;

export const IS_FINISHED = sql<boolean>`calls.job_status_id in (select id from job_statuses where outcome = 'finished')`;

export const withIds = (ids: number[]): SQL => sql`calls.id = any (${idArray(ids)})`;

export function* inBatches(ids: number[]): Generator<number[]> {
  for (let start = 0; start < ids.length; start += BATCH) yield ids.slice(start, start + BATCH);
}

export function readCalls(db: Db, where: SQL | undefined): Promise<CallToPrice[]> {
  const { id, callNumber, customerName, callDate, gdDate, collected, partAmount } = calls;
  const { engineerId, brandId, productId, serviceTypeId, warrantyId } = calls;
  const { serviceCharge, incentive, commissionIw, commissionOw } = calls;
  return db
    .select({
      ...{ id, callNumber, customerName, callDate, gdDate, collected, partAmount },
      ...{ engineerId, brandId, productId, serviceTypeId, warrantyId },
      ...{ serviceCharge, incentive, commissionIw, commissionOw },
      finished: IS_FINISHED,
      brandPays: sql<boolean>`calls.warranty_id in (select id from warranties where brand_pays)`,
      gst: sql<Money>`${GST_PAID}::text`,
      isBrandBilled: sql<boolean>`${IS_BILLED_TO_BRAND}`,
      isCommissionPaid: IS_COMMISSION_PAID,
      isClaimPaid: sql<boolean>`${BRAND_HAS_PAID}`,
      rateIds: callRates.rateIds,
      brandPaid: callRates.brandPays,
      given: callRates.given,
    })
    .from(calls)
    .leftJoin(callRates, eq(callRates.callId, id))
    .where(where)
    .orderBy(id);
}
