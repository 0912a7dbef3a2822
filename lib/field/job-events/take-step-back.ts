import { and, eq, isNotNull, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { settings } from "@/lib/platform/settings/settings";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import type { VisitState } from "@/lib/service/visits/visit";
import { dayIn } from "@/lib/values/day";
import { markVisit } from "./his-visit";
import type { StepDeed } from "./job-event";
import type { Arrival, Received } from "./locked-job";
import { dropRequestsOfStep } from "./receive-request";
import { closedAs, noteStep, overtakenBy } from "./receive-step";
import { statusTakenBack } from "./step-status";
import { withdraw } from "./withdraw";

const LAST_MARKS: Partial<Record<VisitState, object>> = {
  onTheWay: { onTheWayAt: null },
  reached: { reachedAt: null },
};

/** The requests that wait with a step go with it. */
async function withdrawStep(arrival: Arrival): Promise<boolean> {
  const wasWaiting = await withdraw(arrival, sql`deed ->> 'kind' = 'step'`);
  if (wasWaiting) await withdraw(arrival, sql`deed ->> 'kind' = 'askPart'`);
  return wasWaiting;
}

export async function takeStepBack(arrival: Arrival, deed: StepDeed): Promise<Received> {
  const { db, engineer, call, visits, changes, day } = arrival;
  const latest = visits.at(-1);
  const closedOn = dayIn(settings().TIME_ZONE, new Date(changes.visit?.happened ?? 0));
  const isPaidOut = and(eq(calls.id, call.id), isNotNull(calls.commissionDate));
  const isTooLate = call.closed && (closedOn !== day || (await db.$count(calls, isPaidOut)) > 0);
  const reason = overtakenBy(arrival, "planned") ?? (isTooLate ? closedAs(arrival) : undefined);
  if (reason || !latest) {
    const isSettled = (await withdrawStep(arrival)) || !call.closed;
    if (isSettled) await noteStep(arrival, undefined, deed);
    return isSettled ? {} : { reason };
  }
  const jobStatusId = statusTakenBack(arrival);
  if (jobStatusId)
    await changeCalls(db, { actor: engineer }, { set: { jobStatusId }, where: eq(calls.id, call.id) });
  // Only the last step goes, so a cancellation that followed an earlier outcome leaves that as it was.
  if (!call.closed || latest.state === "done" || latest.state === "cancelled")
    await markVisit(db, latest, LAST_MARKS[latest.state] ?? { outcome: null, endedAt: null });
  const received = !call.closed && latest.state === "needsPart" ? await dropRequestsOfStep(arrival) : {};
  await noteStep(arrival, latest, deed);
  return received;
}
