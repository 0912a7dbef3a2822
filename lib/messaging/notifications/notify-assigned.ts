import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { jobNotices } from "@/db/schema/notifications";
import { readStatuses, type Status } from "@/lib/directory/masters/statuses";
import type { ChangedCall } from "@/lib/service/calls/change/announce";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import { queuePush } from "./queue-push";

async function newJobsByEngineer(db: Db, changed: ChangedCall[]): Promise<Map<number, number[]>> {
  const jobs = new Map<number, number[]>();
  let statuses: Status[] | undefined;
  for (const { id, before, after } of changed) {
    const { engineerId, jobStatusId } = after;
    const isNewEngineer = engineerId !== before?.engineerId;
    if (!engineerId || (!isNewEngineer && jobStatusId === before?.jobStatusId)) continue;
    statuses ??= await readStatuses(db);
    const status = statuses.find((each) => each.id === jobStatusId);
    const isNews = !status?.closesCall && (isNewEngineer || status?.meaning === "assigned");
    if (isNews) jobs.set(engineerId, [...(jobs.get(engineerId) ?? []), id]);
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
