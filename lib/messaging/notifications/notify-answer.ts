import { and, inArray, isNull, not } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { latestEstimate } from "@/lib/money/estimates/select-estimates";
import type { DeedListener } from "@/lib/service/calls/change/announce-deed";
import { formatRupees } from "@/lib/values/rupees";
import { queuePush } from "./queue-push";

/** Tells an open call's engineer what its customer said to the estimate. */
export const notifyOfAnswer: DeedListener = async (db, deed, callIds) => {
  if (deed !== "answer") return;
  const { id, engineerId, callNumber, customerName } = calls;
  const open = await db
    .select({ id, engineerId, callNumber, customerName })
    .from(calls)
    .where(and(inArray(id, callIds), not(calls.closed), isNull(calls.deletedAt)));
  for (const call of open) {
    const estimate = await latestEstimate(db, call.id);
    if (!call.engineerId || !estimate) continue;
    const body = [call.customerName, call.callNumber, formatRupees(estimate.total)]
      .filter(Boolean)
      .join(" · ");
    await queuePush(db, { engineerId: call.engineerId, text: { title: `Estimate ${estimate.state}`, body } });
  }
};
