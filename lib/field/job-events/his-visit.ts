import { and, eq, gt } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { visits } from "@/db/schema/visits";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls, type Values } from "@/lib/service/calls/change/write-calls";
import { addRepeatedVisits } from "@/lib/service/visits/add-visits";
import { latestVisit } from "@/lib/service/visits/list-visits";
import type { Visit } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";

type VisitValues = Partial<typeof visits.$inferInsert>;

export async function markVisit(db: Db, { id }: Visit, values: VisitValues): Promise<void> {
  await db.update(visits).set(values).where(eq(visits.id, id));
}

/** His last visit up to that day, or else one that he made early. A later one that stands is yet to come. */
export function visitOn(all: Visit[], engineerId: number, day: Day): Visit | undefined {
  const his = all.filter((visit) => visit.engineerId === engineerId);
  return his.findLast((visit) => (visit.day ?? day) <= day) ?? his.find(({ state }) => state === "moved");
}

type Opening = { callId: number; after: number; at: Date; set: Values };

/** Changes the call, and makes sure that it has a visit going on. One added after the visit `after` dates from `at`. */
export async function openVisit(db: Db, author: Author, { callId, after, at, set }: Opening): Promise<Visit> {
  await changeCalls(db, author, { set, where: eq(calls.id, callId) });
  await addRepeatedVisits(db, [callId]);
  // Else what he did next, which is still on its way, would seem older than its visit.
  await db
    .update(visits)
    .set({ plannedAt: at })
    .where(and(eq(visits.callId, callId), gt(visits.id, after)));
  return latestVisit(db, callId);
}

/** The times of a visit that the office moved from under him, for the one that takes its place. */
export function timesOf(moved: Visit | undefined): VisitValues {
  if (moved?.state !== "moved") return {};
  const { onTheWayAt, reachedAt } = moved;
  return {
    ...(onTheWayAt && { onTheWayAt: new Date(onTheWayAt) }),
    ...(reachedAt && { reachedAt: new Date(reachedAt) }),
  };
}
