import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { engineers, jobStatuses, serviceTypes } from "@/db/schema/masters";
import type { Ask } from "@/lib/care/asks/ask";
import { latestAsk } from "@/lib/care/asks/select-asks";
import { findRating, isRelayed } from "@/lib/care/ratings/select-ratings";
import { EVERYONE } from "@/lib/platform/access/actor";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import type { Booked } from "@/lib/service/tracking-links/booked";
import { findForward } from "@/lib/service/tracking-links/forwards";
import { readToken } from "@/lib/service/tracking-links/link";
import { readVisits } from "@/lib/service/visits/list-visits";
import { hasEnded, type Slot } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import { firstName } from "@/lib/values/first-name";
import { stepOf, type VisitStep } from "./visit-step";

const REQUEST_STAGES = { Pending: "received", Accepted: "accepted", Rejected: "rejected" } as const;

export type Stage =
  | (typeof REQUEST_STAGES)[keyof typeof REQUEST_STAGES]
  | "confirmed"
  | "assigned"
  | "closed"
  | "cancelled"
  | "removed";

/** Without its reason, whose words may give the customer away. */
export type ShownAsk = Omit<Ask, "reason">;

/** All that a link's holder may know. Links get forwarded, so nothing here identifies the customer. */
export type Progress = {
  stage: Stage;
  service?: string;
  preferredDate?: Day | null;
  callNumber?: string | null;
  /** The job status, where it says more than the stage does, such as Part Pending. */
  status?: string | null;
  visitDate?: Day | null;
  /** The visit's, or the one that a request prefers. */
  slot?: Slot;
  step?: VisitStep;
  engineer?: string | null;
  ask?: ShownAsk;
  stars?: number;
  /** Set without `stars` for a link that may not see them. */
  rated?: true;
  /** The engineer holds this link too, so it cannot ask. */
  viewOnly?: true;
};

const REMOVED: Progress = { stage: "removed" };

/** An answer is no news once its day is over, or the visit has been moved again. */
async function shownAsk(db: Db, booked: Booked, presentDay: Day | null): Promise<ShownAsk | undefined> {
  const ask = await latestAsk(db, booked);
  if (!ask) return undefined;
  const { id, kind, day, slot, state } = ask;
  const isStale =
    day !== null && state !== "waiting" && (day < today() || (state === "accepted" && day !== presentDay));
  return isStale ? undefined : { id, kind, day, slot, state };
}

async function callProgress(db: Db, id: number): Promise<Progress> {
  const [call] = await db
    .select({
      service: serviceTypes.name,
      callNumber: calls.callNumber,
      visitDate: calls.visitDate,
      engineer: engineers.name,
      status: jobStatuses.name,
      meaning: jobStatuses.meaning,
      outcome: jobStatuses.outcome,
    })
    .from(calls)
    .innerJoin(serviceTypes, eq(serviceTypes.id, calls.serviceTypeId))
    .innerJoin(jobStatuses, eq(jobStatuses.id, calls.jobStatusId))
    .leftJoin(engineers, eq(engineers.id, calls.engineerId))
    .where(and(eq(calls.id, id), isNull(calls.deletedAt)));
  if (!call) return REMOVED;
  const { engineer, status, meaning, outcome, ...facts } = call;
  const ask = await shownAsk(db, { callId: id, requestId: null }, facts.visitDate);
  if (outcome === "cancelled") {
    const granted = ask?.kind === "cancel" && ask.state === "accepted" ? ask : undefined;
    return { stage: "cancelled", service: facts.service, callNumber: facts.callNumber, ask: granted };
  }
  const shown = { ...facts, engineer: engineer && firstName(engineer) };
  if (outcome === "finished") {
    const lapsed = ask?.state === "lapsed" ? ask : undefined;
    // A relayed rating gives way to one through the customer's own link, which therefore still asks.
    const stars = (await isRelayed(db, id)) ? undefined : (await findRating(db, id))?.stars;
    return { ...shown, stage: "closed", status: null, ask: lapsed, stars };
  }
  const visit = (await readVisits(db, id)).at(-1);
  return {
    ...shown,
    stage: engineer ? "assigned" : "confirmed",
    status: meaning === "open" || meaning === "assigned" ? null : status,
    slot: (visit && !hasEnded(visit.state) && visit.slot) || undefined,
    step: stepOf(visit, meaning === "partPending", today()) ?? undefined,
    // A call that was cancelled and reopened is no longer as its customer asked.
    ask: ask?.state === "lapsed" || (ask?.kind === "cancel" && ask.state === "accepted") ? undefined : ask,
  };
}

async function viewProgress(db: Db, id: number): Promise<Progress> {
  const progress = await callProgress(db, id);
  const rated = (progress.stage === "closed" && (await findRating(db, id)) !== null) || undefined;
  return { ...progress, ask: undefined, stars: undefined, rated, viewOnly: true };
}

async function requestProgress(db: Db, id: number): Promise<Progress> {
  const { status, callId, preferredDate, preferredSlot } = callRequests;
  const [request] = await db
    .select({ status, callId, preferredDate, preferredSlot, service: serviceTypes.name })
    .from(callRequests)
    .innerJoin(serviceTypes, eq(serviceTypes.id, callRequests.serviceTypeId))
    .where(eq(callRequests.id, id));
  if (!request) return REMOVED;
  if (request.callId) return callProgress(db, request.callId);
  const ask = await shownAsk(db, { callId: null, requestId: id }, request.preferredDate);
  if (ask?.kind === "cancel" && ask.state === "accepted")
    return { stage: "cancelled", service: request.service, ask };
  return {
    stage: REQUEST_STAGES[request.status],
    slot: request.preferredSlot ?? undefined,
    ask: request.status === "Pending" ? ask : undefined,
    service: request.service,
    preferredDate: request.preferredDate,
  };
}

async function forwardedProgress(db: Db, subject: string): Promise<Progress> {
  const forward = await findForward(db, subject);
  if (!forward) return REMOVED;
  return forward.callId ? callProgress(db, forward.callId) : { stage: "accepted" };
}

/** Null for a link that was never given out. */
export const trackProgress = query({
  roles: EVERYONE,
  input: z.object({ token: lookupKeyInput }),
  async run({ db, input: { token } }): Promise<Progress | null> {
    const tracked = await readToken(db, token, ["call", "view", "request"]);
    if (!tracked) return null;
    if (tracked.kind === "view" && tracked.exists) return viewProgress(db, tracked.id);
    if (!tracked.exists) return forwardedProgress(db, tracked.subject);
    return tracked.kind === "call" ? callProgress(db, tracked.id) : requestProgress(db, tracked.id);
  },
});
