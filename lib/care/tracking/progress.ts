import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { engineers, jobStatuses, serviceTypes } from "@/db/schema/masters";
import { EVERYONE } from "@/lib/platform/access/actor";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { findForward } from "@/lib/service/tracking-links/forwards";
import { readToken } from "@/lib/service/tracking-links/link";
import type { Day } from "@/lib/values/day";

const REQUEST_STAGES = { Pending: "received", Accepted: "accepted", Rejected: "rejected" } as const;

export type Stage =
  | (typeof REQUEST_STAGES)[keyof typeof REQUEST_STAGES]
  | "confirmed"
  | "assigned"
  | "closed"
  | "cancelled"
  | "removed";

/** All that a link's holder may know. Links get forwarded, so nothing here identifies the customer. */
export type Progress = {
  stage: Stage;
  service?: string;
  preferredDate?: Day | null;
  callNumber?: string | null;
  /** The job status, where it says more than the stage does, such as Part Pending. */
  status?: string | null;
  visitDate?: Day | null;
  engineer?: string | null;
};

const REMOVED: Progress = { stage: "removed" };
const TITLE_OR_INITIAL = /^(mr|mrs|ms|md|mohd|sk|shri|sri|smt|er|[a-z](\.[a-z])*)\.?$/i;

function firstName(name: string): string | null {
  const words = name.split(/\s+/);
  return words.find((word) => !TITLE_OR_INITIAL.test(word)) ?? words[0] ?? null;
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
  if (outcome === "cancelled") {
    return { stage: "cancelled", service: facts.service, callNumber: facts.callNumber };
  }
  const closed = outcome === "finished";
  return {
    ...facts,
    stage: closed ? "closed" : engineer ? "assigned" : "confirmed",
    status: closed || meaning === "open" || meaning === "assigned" ? null : status,
    engineer: engineer && firstName(engineer),
  };
}

async function requestProgress(db: Db, id: number): Promise<Progress> {
  const { status, callId, preferredDate } = callRequests;
  const [request] = await db
    .select({ status, callId, preferredDate, service: serviceTypes.name })
    .from(callRequests)
    .innerJoin(serviceTypes, eq(serviceTypes.id, callRequests.serviceTypeId))
    .where(eq(callRequests.id, id));
  if (!request) return REMOVED;
  if (request.callId) return callProgress(db, request.callId);
  return {
    stage: REQUEST_STAGES[request.status],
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
    const tracked = await readToken(db, token, ["call", "request"]);
    if (!tracked) return null;
    if (!tracked.exists) return forwardedProgress(db, tracked.subject);
    return tracked.kind === "call" ? callProgress(db, tracked.id) : requestProgress(db, tracked.id);
  },
});
