import { and, eq, isNotNull, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { jobEvents } from "@/db/schema/phones";
import { settings } from "@/lib/platform/settings/settings";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import type { VisitState } from "@/lib/service/visits/visit";
import { dayIn } from "@/lib/values/day";
import { markVisit } from "./his-visit";
import type { StepDeed } from "./job-event";
import type { Arrival, Received } from "./locked-job";
import { closedAs, noteStep, overtakenBy } from "./receive-step";
import { statusTakenBack } from "./step-status";
import { IS_WAITING } from "./waiting";

const LAST_MARKS: Partial<Record<VisitState, object>> = {
  onTheWay: { onTheWayAt: null },
  reached: { reachedAt: null },
};

/** A step that still waits for the office is simply withdrawn. */
async function withdraw({ db, engineer, call }: Arrival): Promise<boolean> {
  const his = and(eq(jobEvents.callId, call.id), eq(jobEvents.engineerId, engineer.id));
  const withdrawn = await db
    .update(jobEvents)
    .set({ decision: "leave", decidedByName: engineer.name })
    .where(and(his, IS_WAITING, sql`deed ->> 'kind' = 'step'`))
    .returning({ id: jobEvents.id });
  return withdrawn.length > 0;
}

export async function takeStepBack(arrival: Arrival, deed: StepDeed): Promise<Received> {
  const { db, engineer, call, visits, changes, day } = arrival;
  const latest = visits.at(-1);
  const closedOn = dayIn(settings().TIME_ZONE, new Date(changes.visit?.happened ?? 0));
  const isPaidOut = and(eq(calls.id, call.id), isNotNull(calls.commissionDate));
  const isTooLate = call.closed && (closedOn !== day || (await db.$count(calls, isPaidOut)) > 0);
  const reason = overtakenBy(arrival, "planned") ?? (isTooLate ? closedAs(arrival) : undefined);
  if (reason || !latest) {
    const isSettled = (await withdraw(arrival)) || !call.closed;
    if (isSettled) await noteStep(arrival, undefined, deed);
    return isSettled ? {} : { reason };
  }
  const jobStatusId = statusTakenBack(arrival);
  if (jobStatusId)
    await changeCalls(db, { actor: engineer }, { set: { jobStatusId }, where: eq(calls.id, call.id) });
  // Only the last step goes, so a cancellation that followed an earlier outcome leaves that as it was.
  if (!call.closed || latest.state === "done" || latest.state === "cancelled")
    await markVisit(db, latest, LAST_MARKS[latest.state] ?? { outcome: null, endedAt: null });
  await noteStep(arrival, latest, deed);
  return {};
}
