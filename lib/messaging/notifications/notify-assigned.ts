import { and, eq, inArray, not, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { jobStatuses } from "@/db/schema/masters";
import { jobNotices } from "@/db/schema/notifications";
import type { Actor } from "@/lib/platform/access/actor";
import { queuePush } from "./queue-push";

/** A call as it was before the save. A new one has only its id. */
export type CallBefore = { id: number; engineerId?: number | null; jobStatusId?: number };

async function newJobsByEngineer(db: Db, before: CallBefore[]): Promise<Map<number, number[]>> {
  const earlier = new Map(before.map((call) => [call.id, call]));
  const saved = await db
    .select({
      id: calls.id,
      engineerId: calls.engineerId,
      jobStatusId: calls.jobStatusId,
      meaning: jobStatuses.meaning,
    })
    .from(calls)
    .innerJoin(jobStatuses, eq(jobStatuses.id, calls.jobStatusId))
    .where(and(inArray(calls.id, [...earlier.keys()]), not(calls.closed)));

  const jobs = new Map<number, number[]>();
  for (const { id, engineerId, jobStatusId, meaning } of saved) {
    const was = earlier.get(id);
    const isNews =
      engineerId !== was?.engineerId || (meaning === "assigned" && jobStatusId !== was?.jobStatusId);
    if (engineerId && isNews) jobs.set(engineerId, [...(jobs.get(engineerId) ?? []), id]);
  }
  return jobs;
}

/** Call it after a save, in its transaction. Each engineer who has gained jobs gets one notification. */
export async function notifyAssigned(db: Db, actor: Actor, before: CallBefore[]): Promise<void> {
  if (actor.role === "engineer") return;
  for (const [engineerId, callIds] of await newJobsByEngineer(db, before)) {
    const notice = {
      engineerId,
      ...(await queuePush(db, { engineerId })),
      notifiedAt: sql`now()`,
      openedAt: null,
    };
    await db
      .insert(jobNotices)
      .values(callIds.map((callId) => ({ ...notice, callId })))
      .onConflictDoUpdate({ target: jobNotices.callId, set: notice });
  }
}
