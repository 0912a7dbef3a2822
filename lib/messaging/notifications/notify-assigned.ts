import { and, eq, inArray, not, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { jobStatuses } from "@/db/schema/masters";
import { jobNotices } from "@/db/schema/notifications";
import type { ChangedCall } from "@/lib/service/calls/change/announce";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import { queuePush } from "./queue-push";

async function newJobsByEngineer(db: Db, changed: ChangedCall[]): Promise<Map<number, number[]>> {
  const earlier = new Map(changed.map(({ id, before }) => [id, before]));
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

/** Each engineer who has gained jobs gets one notification. */
export async function notifyAssigned(db: Db, author: Author, changed: ChangedCall[]): Promise<void> {
  if (author.actor.role === "engineer" || isBookkeeping(author)) return;
  for (const [engineerId, callIds] of await newJobsByEngineer(db, changed)) {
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
