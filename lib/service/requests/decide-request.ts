import { and, desc, eq, gte, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { forwardLinks } from "@/lib/service/tracking-links/forwards";
import { handOver } from "./hand-over";
import { selectRequest } from "./list-requests";
import { type CallRequest, NO_SUCH_REQUEST, type RequestDecided } from "./request";

/** Of two people deciding at once, the second waits here and then reads the first one's decision. */
async function lockRequest(db: Db, id: number): Promise<CallRequest | null> {
  const locked = await db
    .select({ id: callRequests.id })
    .from(callRequests)
    .where(eq(callRequests.id, id))
    .for("update");
  return locked.length > 0 ? selectRequest(db, id) : null;
}

function noLongerPending(request: CallRequest | null): Refusal {
  const detail: RequestDecided = { reason: "requestDecided", call: request?.call ?? null };
  return request
    ? new Refusal("conflict", `This call request has already been ${request.status.toLowerCase()}.`, {
        detail,
      })
    : new Refusal("notFound", NO_SUCH_REQUEST, { detail });
}

/** Keeps the request Pending for this transaction, which is about to make its call. */
export async function holdPendingRequest(db: Db, id: number): Promise<void> {
  const request = await lockRequest(db, id);
  if (request?.status !== "Pending") throw noLongerPending(request);
}

export async function acceptRequest(db: Db, id: number, callId: number | null): Promise<void> {
  await db.update(callRequests).set({ status: "Accepted", callId }).where(eq(callRequests.id, id));
  if (callId) await handOver(db, id, callId);
}

async function callMadeSince(db: Db, { mobile, name, createdAt }: CallRequest): Promise<number | null> {
  const [call] = await db
    .select({ id: calls.id })
    .from(calls)
    .where(
      and(
        eq(calls.contactNumber, mobile),
        // A booking's mobile is unverified, and its link must not lead to the real owner's call.
        sql`lower(${calls.customerName}) = lower(${name})`,
        gte(calls.createdAt, new Date(createdAt)),
        isNull(calls.deletedAt),
      ),
    )
    .orderBy(desc(calls.id))
    .limit(1);
  return call?.id ?? null;
}

/** Accepting this way follows a separate create, so the call is the mobile's newest since the request. */
export const decideRequest = command({
  roles: STAFF,
  input: byId.extend({ status: z.enum(["Accepted", "Rejected"], "Must be Accepted or Rejected") }),
  async run({ db, input: { id, status } }): Promise<CallRequest> {
    const request = await lockRequest(db, id);
    if (request?.status === status) return request;
    if (request?.status !== "Pending") throw noLongerPending(request);
    if (status === "Accepted") await acceptRequest(db, id, await callMadeSince(db, request));
    else await db.update(callRequests).set({ status }).where(eq(callRequests.id, id));
    return selectRequest(db, id);
  },
});

export const deleteRequest = command({
  roles: STAFF,
  input: byId,
  async run({ db, input }): Promise<void> {
    const deleted = await db.delete(callRequests).where(eq(callRequests.id, input.id)).returning();
    if (deleted.length === 0) throw new Refusal("notFound", NO_SUCH_REQUEST);
    await forwardLinks(db, deleted);
  },
});
