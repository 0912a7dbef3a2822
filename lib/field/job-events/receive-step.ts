import { eq, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { addHistory } from "@/lib/service/calls/add-history";
import { announceDeed } from "@/lib/service/calls/change/announce-deed";
import { changeCalls, type Values } from "@/lib/service/calls/change/write-calls";
import { hasEnded, type Visit, type VisitDeed } from "@/lib/service/visits/visit";
import { writeSlots } from "@/lib/service/visits/write-moves";
import type { Day } from "@/lib/values/day";
import { markVisit, openVisit, timesOf, visitOn } from "./his-visit";
import type { LateReason, PhoneStep, StepDeed } from "./job-event";
import { type Arrival, changedUnseen, type Received, statusOf, takenAway } from "./locked-job";
import { statusChosen, statusOnSettingOut, stepMeantBy } from "./step-status";

/** A visit that runs past midnight is still one visit. */
const LONGEST_VISIT_MS = 8 * 3_600_000;

const isGoing = (step: PhoneStep): boolean => step === "onTheWay" || step === "reached";

function marksOf(step: PhoneStep, at: Date): Parameters<typeof markVisit>[2] {
  if (step === "onTheWay") return { onTheWayAt: at };
  if (step === "reached") return { reachedAt: at };
  // A visit that closes its call takes its outcome from the call's status.
  return step === "done" || step === "cancelled" || step === "planned"
    ? { endedAt: at }
    : { outcome: step, endedAt: at };
}

/** Finishing fills an empty GD date with the day that it happened, however late it arrives. */
const finishedOn = (day: Day): Values => ({
  gdDate: sql`coalesce(calls.gd_date, ${day}::text::date)`,
});

export function noteStep(
  { db, engineer, call, at }: Arrival,
  visit: Visit | undefined,
  { step, reason }: StepDeed,
  held?: true,
): Promise<void> {
  const { day = null, slot = null } = visit ?? {};
  const deed: VisitDeed = {
    deed: step,
    engineer: engineer.name,
    day,
    slot,
    at: at.toISOString(),
    reason,
    held,
  };
  return addHistory(db, { actor: engineer }, [{ callId: call.id, changes: { visit: deed } }]);
}

/** What the office has done that his step must not undo. Moving its day does not stop him from finishing a job. */
export function overtakenBy(arrival: Arrival, step: PhoneStep): LateReason | undefined {
  const { call, visits, event, changes, at, day } = arrival;
  const away = takenAway(arrival);
  if (away) return away;
  if (call.closed) return step === "planned" && changes.job_status_id?.own ? undefined : closedAs(arrival);
  if ((arrival.reopenedAt ?? 0) > at.getTime()) return "reopened";
  if (step === "done") return undefined;
  const latest = visits.at(-1);
  if (latest && latest.id !== event.visitId && (latest.day ?? day) > day && !changes.visit_date?.own)
    return "rebooked";
  const endedSince = latest?.endedAt && new Date(latest.endedAt) > at;
  return endedSince && (changedUnseen(arrival, "visit") || changedUnseen(arrival, "job_status_id"))
    ? "edited"
    : undefined;
}

export const closedAs = (arrival: Arrival): LateReason =>
  statusOf(arrival)?.outcome === "cancelled" ? "cancelled" : "finished";

/** Tells of the step without changing the call. Only an outcome that the office does not know waits for it. */
async function tellOfStep(arrival: Arrival, deed: StepDeed, reason: LateReason): Promise<Received> {
  const { db, engineer, call, visits, at, day } = arrival;
  const { step } = deed;
  const his = visitOn(visits, engineer.id, day);
  if (his && (isGoing(step) || his.state === "moved")) await markVisit(db, his, marksOf(step, at));
  const isKnown = isGoing(step) || (his?.state === step && !deed.day && !call.inBin && reason !== "reopened");
  // A dump may close a call without saying when.
  if (isKnown && step === "done" && reason === "finished" && !call.gdDate)
    await changeCalls(db, { actor: engineer }, { set: finishedOn(day), where: eq(calls.id, call.id) });
  await noteStep(arrival, his, deed, isKnown ? undefined : true);
  return isKnown ? {} : { reason };
}

/** The visit that the step belongs to: the one going on, or else a new one of that day. */
async function visitFor(arrival: Arrival, latest: Visit, step: PhoneStep): Promise<Visit> {
  const { db, engineer, call, visits, at, day } = arrival;
  const since = latest.reachedAt ?? latest.onTheWayAt;
  const isUnderWay = since !== null && at.getTime() - Date.parse(since) < LONGEST_VISIT_MS;
  const goesOn = !hasEnded(latest.state) && (latest.day === day || isUnderWay);
  const jobStatusId = isGoing(step) ? statusOnSettingOut(arrival) : undefined;
  if (goesOn && !jobStatusId) return latest;
  const set = { visitDate: goesOn ? undefined : day, jobStatusId };
  const visit = await openVisit(db, { actor: engineer }, { callId: call.id, after: latest.id, at, set });
  const moved = visitOn(visits, engineer.id, day);
  if (moved?.day === day) await markVisit(db, visit, { endedAt: null, ...timesOf(moved) });
  return visit;
}

async function bookNext(
  { db, engineer, call, at, day }: Arrival,
  after: Visit,
  next: StepDeed,
): Promise<void> {
  if (!next.day) return;
  const author = { actor: engineer };
  const set = { visitDate: next.day < day ? day : next.day };
  await openVisit(db, author, { callId: call.id, after: after.id, at, set });
  await writeSlots(db, author, [{ callId: call.id, slot: next.slot ?? null }]);
}

export async function receiveStep(arrival: Arrival, deed: StepDeed): Promise<Received> {
  const { db, engineer, call, visits, statuses, at, day } = arrival;
  const { step } = deed;
  const latest = visits.at(-1);
  const overtaken = overtakenBy(arrival, step);
  if (overtaken || !latest) return tellOfStep(arrival, deed, overtaken ?? "reassigned");

  // Neither cancelling nor naming another day for a visit still to come says that he went.
  const stayedAway =
    step === "cancelled" || (step === "comeAgain" && (hasEnded(latest.state) || (latest.day ?? day) > day));
  const visit = stayedAway ? latest : await visitFor(arrival, latest, step);
  const jobStatusId = statusChosen(statuses, deed);
  if (!jobStatusId && (step === "done" || step === "cancelled")) return tellOfStep(arrival, deed, "edited");
  if (jobStatusId) {
    const set = { jobStatusId, ...(step === "done" && finishedOn(day)) };
    await changeCalls(db, { actor: engineer }, { set, where: eq(calls.id, call.id) });
  }
  if (!stayedAway || step === "cancelled") {
    if (!hasEnded(visit.state)) await markVisit(db, visit, marksOf(step, at));
    await noteStep(arrival, visit, deed);
  }
  if (step === "onTheWay") await announceDeed(db, step, [call.id]);

  if (step === "notHome" || step === "comeAgain") await bookNext(arrival, visit, deed);
  return {};
}

/** One of the centre's own statuses. A draft of the first release may also hold one that stands for a step. */
export async function receiveStatus(arrival: Arrival, jobStatusId: number): Promise<Received> {
  const { db, engineer, call, statuses } = arrival;
  if (call.jobStatusId === jobStatusId) return {};
  const status = statuses.find(({ id }) => id === jobStatusId);
  const step = status && stepMeantBy(status);
  if (step) {
    const held: StepDeed = { kind: "step", step, jobStatusId };
    return { held, ...(await receiveStep(arrival, held)) };
  }
  const wasSet = changedUnseen(arrival, "job_status_id") && statusOf(arrival)?.meaning !== "assigned";
  const reason =
    takenAway(arrival) ??
    (call.closed ? closedAs(arrival) : wasSet || !status?.active ? "edited" : undefined);
  if (!reason)
    await changeCalls(db, { actor: engineer }, { set: { jobStatusId }, where: eq(calls.id, call.id) });
  return { reason };
}
