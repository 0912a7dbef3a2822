import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { jobStatuses } from "@/db/schema/masters";
import { type Actor, GUEST } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { findForward } from "./forwards";
import { readToken, type TrackedKind } from "./link";

/** A call, or a request that has none. */
export type Booked = { callId: number; requestId: null } | { callId: null; requestId: number };

/** A pending request counts as open. Whatever is deleted, in the bin or rejected is gone. */
export type Held = Booked & { standing: "open" | "finished" | "cancelled" | "gone" };

/** Who may act through a tracking link. An engineer must not speak for his own customer. */
export const LINK_HOLDERS = ["guest", "admin", "teamLeader"] as const;

/** Staff who open the link are recorded under their own names. */
export const asCustomer = (actor: Actor): Actor =>
  actor.role === "guest" ? { ...GUEST, name: "The customer" } : actor;

export async function holdCall(db: Db, callId: number): Promise<Held> {
  const [call] = await db.select().from(calls).where(eq(calls.id, callId)).for("no key update");
  if (!call || call.deletedAt) return { callId, requestId: null, standing: "gone" };
  const [status] = await db.select().from(jobStatuses).where(eq(jobStatuses.id, call.jobStatusId));
  return { callId, requestId: null, standing: status?.outcome ?? "gone" };
}

/** A request that has become a call, if only while this waited for it, gives that call. */
export async function holdRequest(db: Db, requestId: number): Promise<Held> {
  const [request] = await db.select().from(callRequests).where(eq(callRequests.id, requestId)).for("update");
  if (request?.callId) return holdCall(db, request.callId);
  return { callId: null, requestId, standing: request?.status === "Pending" ? "open" : "gone" };
}

/** Locks what a tracking link leads to, for the rest of the transaction. */
export async function holdTracked(
  db: Db,
  token: string,
  kinds: (TrackedKind | "view")[] = ["call", "request"],
): Promise<Held> {
  const tracked = await readToken(db, token, kinds);
  if (!tracked) throw new Refusal("notFound", "This link is not valid");
  if (tracked.exists) return (tracked.kind === "request" ? holdRequest : holdCall)(db, tracked.id);
  const forward = await findForward(db, tracked.subject);
  if (forward?.callId) return holdCall(db, forward.callId);
  throw new Refusal("conflict", "We no longer have this booking. Please call us.");
}
