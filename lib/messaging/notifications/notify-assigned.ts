import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { jobNotices } from "@/db/schema/notifications";
import type { StatusReader } from "@/lib/service/calls/change/announce";
import { bitOf, type ChangedCall } from "@/lib/service/calls/change/announce";
import { type Author, FROM_THE_BOARD, isBookkeeping } from "@/lib/service/calls/change/source";
import { queuePush } from "./queue-push";
import { takenOffText } from "./wording";

async function newJobsByEngineer(
  statuses: StatusReader,
  changed: ChangedCall[],
  daysAreNews: boolean,
): Promise<Map<number, number[]>> {
  const jobs = new Map<number, number[]>();

  for (const { id, before, after, touched } of changed) {
    const { engineerId, jobStatusId } = after;
    const isNewVisit =
      engineerId !== before?.engineerId || (daysAreNews && (touched & bitOf("visitDate")) !== 0);
    if (!engineerId || (!isNewVisit && jobStatusId === before?.jobStatusId)) continue;
    const status = (await statuses()).find((each) => each.id === jobStatusId);
    const isNews = !status?.closesCall && (isNewVisit || status?.meaning === "assigned");
    if (isNews) jobs.set(engineerId, [...(jobs.get(engineerId) ?? []), id]);
  }
  return jobs;
}

async function notifyTakenOff(db: Db, changed: ChangedCall[], alreadyTold: number[]): Promise<void> {
  const losers = changed.flatMap(({ before, after }) =>
    before?.engineerId && before.engineerId !== after.engineerId ? before.engineerId : [],
  );
  for (const engineerId of new Set(losers)) {
    if (alreadyTold.includes(engineerId)) continue;
    await queuePush(db, { engineerId, text: takenOffText(losers.filter((id) => id === engineerId).length) });
  }
}

/** Each engineer who has gained jobs gets one notification. From the board, so does one whose days have changed. */
export async function notifyAssigned(
  db: Db,
  author: Author,
  changed: ChangedCall[],
  statuses: StatusReader,
): Promise<void> {
  // A call whose parts have come has its own notification.
  if (author.actor.role === "engineer" || isBookkeeping(author) || author.source === "parts") return;
  const fromBoard = author.source !== undefined && FROM_THE_BOARD.includes(author.source);
  const newJobs = await newJobsByEngineer(statuses, changed, fromBoard);
  for (const [engineerId, callIds] of newJobs) {
    const notice = {
      engineerId,
      ...(await queuePush(db, { engineerId, ...(fromBoard && { withDays: true }) })),
      notifiedAt: sql`now()`,
      openedAt: null,
    };
    await db
      .insert(jobNotices)
      .values(callIds.map((callId) => ({ ...notice, callId })))
      .onConflictDoUpdate({ target: jobNotices.callId, set: notice });
  }
  if (fromBoard || author.source === "lateWork") await notifyTakenOff(db, changed, [...newJobs.keys()]);
}
