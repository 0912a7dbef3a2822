import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { visits } from "@/db/schema/visits";
import { readStatuses, type Status } from "@/lib/directory/masters/statuses";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { addHistory } from "@/lib/service/calls/add-history";
import type { Call } from "@/lib/service/calls/call";
import { announceDeed } from "@/lib/service/calls/change/announce-deed";
import { changeCalls, type Values } from "@/lib/service/calls/change/write-calls";
import { lockCall } from "@/lib/service/calls/select-calls";
import { dayIn, formatDay } from "@/lib/values/day";
import { addRepeatedVisits } from "./add-visits";
import { slotInput } from "./inputs";
import { latestVisit } from "./list-visits";
import {
  hasEnded,
  STATE_LABELS,
  STEPS,
  type Step,
  type Visit,
  type VisitDeed,
  type VisitState,
} from "./visit";
import { writeSlots } from "./write-moves";

const conflict = (message: string): Refusal => new Refusal("conflict", message);

async function lockVisit(db: Db, actor: Actor, id: number): Promise<{ call: Call; visit: Visit }> {
  const [found] = await db.select({ callId: visits.callId }).from(visits).where(eq(visits.id, id));
  if (!found) throw new Refusal("notFound", "Visit not found. Its call may have been erased.");
  const call = await lockCall(db, actor, found.callId);
  const visit = await latestVisit(db, call.id);
  if (visit.id !== id) throw conflict("This visit has been moved meanwhile. Look at the new one.");
  return { call, visit };
}

function checkStep(call: Call, visit: Visit, step: Step): void {
  const endedToday =
    visit.endedAt !== null && dayIn(settings().TIME_ZONE, new Date(visit.endedAt)) === today();
  if (call.closed && !(visit.state === "done" && endedToday))
    throw conflict("The call is closed. Edit it to reopen it.");
  if (step === "planned") return;
  if (visit.engineerId === null) throw conflict("Give the visit an engineer first");
  if (visit.day !== null && visit.day > today())
    throw conflict(`This visit is planned for ${formatDay(visit.day)}. Move it to today first.`);
}

/** The status that a step gives the call, if it needs another. */
async function statusAfter(db: Db, visit: Visit, call: Call, step: Step): Promise<number | undefined> {
  const statuses = await readStatuses(db);
  function find(what: string, test: (status: Status) => boolean): number {
    const status = statuses.find((each) => each.active && test(each));
    if (!status) throw conflict(`No active job status means that ${what}. An admin can add one.`);
    return status.id;
  }
  if (step === "done") return find("a call is finished", ({ outcome }) => outcome === "finished");
  if (step === "needsPart") return find("a part is pending", ({ meaning }) => meaning === "partPending");
  const meaning = statuses.find(({ id }) => id === call.jobStatusId)?.meaning;
  const takesBack = call.closed || (visit.state === "needsPart" && meaning === "partPending");
  return takesBack ? find("an engineer is assigned", (status) => status.meaning === "assigned") : undefined;
}

function timesAfter(step: Step): Partial<typeof visits.$inferInsert> {
  const now = new Date();
  if (step === "planned") return { onTheWayAt: null, reachedAt: null };
  if (step === "onTheWay") return { onTheWayAt: now, reachedAt: null };
  if (step === "reached") return { reachedAt: now };
  return step === "done" ? { endedAt: now } : { outcome: step, endedAt: now };
}

/** Done finishes the call, and Needs a part makes it Part Pending. Setting out for an older visit makes it today's. */
export const recordVisitStep = command({
  roles: STAFF,
  input: z.object({
    visitId: idInput,
    step: z.enum(STEPS, `Must be one of ${STEPS.join(", ")}`),
    /** The state that the sender saw. */
    from: z.enum(Object.keys(STATE_LABELS) as VisitState[], "Must be a visit's state").optional(),
  }),
  keyedAs: "recordVisitStep",
  async run({ db, actor, input: { visitId, step, from } }): Promise<Visit> {
    const { call, visit } = await lockVisit(db, actor, visitId);
    if (visit.state === step) return visit;
    if (from && from !== visit.state)
      throw conflict(`This visit has been marked ${STATE_LABELS[visit.state]} meanwhile`);
    checkStep(call, visit, step);

    const isGoing = step === "onTheWay" || step === "reached";
    const visitDate = isGoing && visit.day !== today() ? today() : undefined;
    const set: Values = { jobStatusId: await statusAfter(db, visit, call, step), visitDate };
    // Going again, or finishing after all, is another visit. Any other step corrects this one.
    if (!isGoing && step !== "done")
      await db.update(visits).set({ outcome: null }).where(eq(visits.id, visitId));
    if (set.jobStatusId ?? set.visitDate)
      await changeCalls(db, { actor }, { set, where: eq(calls.id, call.id) });
    if (isGoing) await addRepeatedVisits(db, [call.id]);
    const { id, engineerName: engineer, day, slot } = await latestVisit(db, call.id);
    await db
      .update(visits)
      .set({ endedAt: null, ...timesAfter(step) })
      .where(eq(visits.id, id));
    const deed: VisitDeed = { deed: step, engineer, day, slot };
    await addHistory(db, { actor, source: "board" }, [{ callId: call.id, changes: { visit: deed } }]);
    if (step === "onTheWay") await announceDeed(db, step, [call.id]);

    return latestVisit(db, call.id);
  },
});

export const setVisitSlot = command({
  roles: STAFF,
  input: z.object({ visitId: idInput, slot: slotInput }),
  async run({ db, actor, input: { visitId, slot } }): Promise<Visit> {
    const { call, visit } = await lockVisit(db, actor, visitId);
    if (hasEnded(visit.state)) throw conflict("This visit has ended. Book another to give it a slot.");
    await writeSlots(db, { actor, source: "board" }, [{ callId: call.id, slot }]);
    return { ...visit, slot };
  },
});
