import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { estimates } from "@/db/schema/billing";
import { noteBill } from "@/lib/money/billing/draw-up";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { announceDeed } from "@/lib/service/calls/change/announce-deed";
import { lockCall } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import { ESTIMATE_LABELS, ESTIMATE_STATES, type Estimate, type EstimateState } from "./estimate";
import { findEstimate } from "./select-estimates";

/** `was` is the state that the user had seen. */
export type Decision = { state: Exclude<EstimateState, "waiting">; was?: EstimateState; day?: Day };

/** For an estimate whose call this transaction has locked. The same answer again changes nothing. */
export async function decide(
  db: Db,
  actor: Actor,
  id: number,
  { state, was, day = today() }: Decision,
): Promise<Estimate> {
  const estimate = await findEstimate(db, sql`id = ${id}`);
  if (estimate.state === state) return estimate;
  if (estimate.replaced) throw new Refusal("conflict", "A newer estimate has replaced this one");
  if ((was ?? estimate.state) !== estimate.state) {
    throw new Refusal(
      "conflict",
      `This estimate is already ${ESTIMATE_LABELS[estimate.state].toLowerCase()}`,
    );
  }
  if (estimate.billed && estimate.state === "declined") {
    throw new Refusal(
      "conflict",
      "This estimate was declined and its visit is billed. Make a new version to approve.",
    );
  }
  const recordedByName = actor.role === "guest" ? null : actor.name;
  await db.update(estimates).set({ state, decidedOn: day, recordedByName }).where(eq(estimates.id, id));
  await noteBill(db, actor, [estimate.callId], {
    deed: state,
    name: String(estimate.version),
    total: estimate.total,
  });
  if (state !== "withdrawn" && actor.role !== "engineer") await announceDeed(db, "answer", [estimate.callId]);
  return findEstimate(db, sql`id = ${id}`);
}

/** Records what the customer said, or takes the estimate back. */
export const decideEstimate = command({
  roles: STAFF,
  input: byId.extend({
    state: z.enum(["approved", "declined", "withdrawn"], "Must be approved, declined or withdrawn"),
    was: z.enum(ESTIMATE_STATES).optional(),
  }),
  async run({ db, actor, input: { id, ...decision } }): Promise<Estimate> {
    await lockCall(db, actor, (await findEstimate(db, sql`id = ${id}`)).callId);
    return decide(db, actor, id, decision);
  },
});
