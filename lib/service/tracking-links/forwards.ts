import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { callRequests } from "@/db/schema/customers";
import { trackingForwards } from "@/db/schema/tracking-forwards";
import { subjectFor } from "./link";

/** Keeps the links of accepted requests leading to their calls, once the requests themselves are deleted. */
export async function forwardLinks(db: Db, deleted: (typeof callRequests.$inferSelect)[]): Promise<void> {
  const forwards = deleted
    .filter(({ status }) => status === "Accepted")
    .map((request) => ({ subject: subjectFor("request", request), callId: request.callId }));
  if (forwards.length > 0) await db.insert(trackingForwards).values(forwards);
}

export async function findForward(db: Db, subject: string): Promise<{ callId: number | null } | undefined> {
  const [forward] = await db.select().from(trackingForwards).where(eq(trackingForwards.subject, subject));
  return forward;
}
