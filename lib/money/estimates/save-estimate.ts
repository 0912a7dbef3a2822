import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Db } from "@/db/connection";
import { estimates } from "@/db/schema/billing";
import { customerOf, drawUp, jobOf, newToken, noteBill } from "@/lib/money/billing/draw-up";
import { draftInput } from "@/lib/money/billing/inputs";
import { needBilling } from "@/lib/money/billing/read-billing";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { amountInput, idInput, orEmpty, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Call } from "@/lib/service/calls/call";
import { announceDeed } from "@/lib/service/calls/change/announce-deed";
import { lockCall } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import type { Estimate } from "./estimate";
import { findEstimate, latestEstimate } from "./select-estimates";

export const estimateInput = draftInput.extend({
  visitingCharge: orEmpty(amountInput).default(null),
  /** The latest version that the user had seen, or 0 for none. */
  seenVersion: wholeNumberInput(0, 100_000).optional(),
});

/** For a call that this transaction has locked. The new version waits for approval, whatever the last one had. */
export async function addEstimate(
  db: Db,
  actor: Actor,
  call: Call,
  { visitingCharge, seenVersion, ...draft }: z.output<typeof estimateInput>,
  { eventKey, day = today() }: { eventKey?: string; day?: Day } = {},
): Promise<Estimate> {
  const drawn = drawUp(await needBilling(db), draft, customerOf(call), jobOf(call));
  const latest = await latestEstimate(db, call.id);
  if (latest && (seenVersion ?? latest.version) < latest.version) {
    throw new Refusal(
      "conflict",
      `${latest.byName} has just made an estimate of ${formatRupees(latest.total)} for this call. Look at it first.`,
    );
  }
  const [token, version] = [newToken(), (latest?.version ?? 0) + 1];
  await db.insert(estimates).values({
    ...drawn,
    ...{ callId: call.id, version, token, day, eventKey, byName: actor.name },
    visitingCharge: Number(visitingCharge) > 0 ? visitingCharge : null,
  });
  await noteBill(db, actor, [call.id], { deed: "estimated", name: String(version), total: drawn.total });
  await announceDeed(db, "estimate", [call.id]);

  return findEstimate(db, sql`token = ${token}`);
}

export const saveEstimate = command({
  roles: STAFF,
  keyedAs: "saveEstimate",
  input: estimateInput.extend({ callId: idInput }),
  run: async ({ db, actor, input: { callId, ...estimate } }): Promise<Estimate> =>
    addEstimate(db, actor, await lockCall(db, actor, callId), estimate),
});
