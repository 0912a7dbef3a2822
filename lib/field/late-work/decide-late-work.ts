import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { storedFiles } from "@/db/schema/media";
import { jobEvents, signatures } from "@/db/schema/phones";
import { readStatuses } from "@/lib/directory/masters/statuses";
import { describeBillingDeed, describeBillLine } from "@/lib/field/job-events/bill-words";
import { markVisit, openVisit, timesOf, visitOn } from "@/lib/field/job-events/his-visit";
import { REPORT_LABELS, type ReportField, type StepDeed } from "@/lib/field/job-events/job-event";
import { writeReport } from "@/lib/field/job-events/receive-report";
import { statusChosen } from "@/lib/field/job-events/step-status";
import { type SignedIn, STAFF } from "@/lib/platform/access/actor";
import { byId, rawInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { addHistory, type LateWorkDeed } from "@/lib/service/calls/add-history";
import type { Call } from "@/lib/service/calls/call";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { selectCalls } from "@/lib/service/calls/select-calls";
import { readVisits } from "@/lib/service/visits/list-visits";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import { dayIn } from "@/lib/values/day";
import { DECISIONS, type Decision, finishIn, type LateWork, reportIn, requestsIn } from "./late-work";
import { readLateWork } from "./list-late-work";
import { takeRequests } from "./take-requests";

const conflict = (message: string): Refusal => new Refusal("conflict", message);

async function takeReport(
  db: Db,
  author: Author,
  call: Call,
  { lines, engineerName }: LateWork,
): Promise<void> {
  await writeReport(db, author, call, reportIn(lines));
  for (const { deed, at } of lines) {
    if (deed.kind === "signature")
      await db
        .insert(signatures)
        .values({ callId: call.id, strokes: deed.strokes, signedAt: new Date(at), engineerName });
  }
}

/** Leaves the call as it would be had his work arrived in time: his, out of the bin, and finished on his day. */
async function finishAsHis(
  db: Db,
  author: Author,
  { id: callId }: Call,
  { lines, engineerId }: LateWork,
): Promise<void> {
  const finish = finishIn(lines);
  const jobStatusId = finish && statusChosen(await readStatuses(db), finish.deed as StepDeed);
  if (!finish || !jobStatusId)
    throw conflict("No job status means that a call is finished. An admin can add one.");
  if (!engineerId) throw conflict("This engineer has been deleted");
  const at = new Date(finish.at);
  const day = dayIn(settings().TIME_ZONE, at);
  const visits = await readVisits(db, callId);
  const where = eq(calls.id, callId);
  await changeCalls(db, author, { set: { deletedAt: null }, where });
  const set = { engineerId, visitDate: day, jobStatusId, gdDate: day };
  const visit = await openVisit(db, author, { callId, after: visits.at(-1)?.id ?? 0, at, set });
  await markVisit(db, visit, { ...timesOf(visitOn(visits, engineerId, day)), endedAt: at });
}

async function applyTo(
  db: Db,
  actor: SignedIn,
  call: Call,
  work: LateWork,
  decision: Decision,
): Promise<void> {
  const author: Author = { actor, source: "lateWork" };
  if (decision !== "leave") await takeReport(db, author, call, work);
  if (decision === "finish") await finishAsHis(db, author, call, work);
  if (decision === "report" && !call.closed && !call.inBin) await takeRequests(db, actor, call.id, work);
  const unasked = requestsIn(work.lines).map(
    ({ deed }) => `Asked for ${describeQuantity(deed.name, deed.quantity, deed.unit)}`,
  );
  const report = Object.entries(reportIn(work.lines)).map(
    ([field, text]) => `${REPORT_LABELS[field as ReportField]}: ${text}`,
  );
  // No decision issues a bill, so its words are kept whichever is taken.
  const unbilled = work.lines.flatMap(({ deed, counted }) =>
    "shown" in deed && !counted
      ? [describeBillingDeed(deed), ...("lines" in deed ? deed.lines.map(describeBillLine) : [])]
      : [],
  );
  const unused = [...(decision === "leave" ? [...report, ...unasked] : []), ...unbilled].join("\n");
  const lateWork: LateWorkDeed = {
    deed: decision,
    engineer: work.engineerName,
    ...((decision === "leave" || unused) && { unused }),
  };
  await addHistory(db, { actor }, [{ callId: call.id, changes: { lateWork } }]);
}

/** Payments, fits, photos and sales are recorded already, and no decision touches them. */
export const decideLateWork = command({
  roles: STAFF,
  keyedAs: "decideLateWork",
  input: byId.extend({
    decision: z.enum(DECISIONS, `Must be one of ${DECISIONS.join(", ")}`),
    /** As the list gave it. A script may leave it out. */
    stamp: rawInput(undefined, 10_000).optional(),
  }),
  async run({ db, actor, input: { id, decision, stamp } }): Promise<{ decision: Decision }> {
    await lockStock(db);
    const ofEvent = sql`id = (select call_id from job_events where id = ${id})`;
    await db.select({ id: calls.id }).from(calls).where(ofEvent).for("no key update");
    const [first] = await db.select().from(jobEvents).where(eq(jobEvents.id, id)).for("update");
    if (first?.decision === decision) return { decision };
    if (first?.decision) throw conflict(`${first.decidedByName} has decided this already`);
    const work = (await readLateWork(db, actor)).find((each) => each.id === id);
    if (!work) throw new Refusal("notFound", "There is no such late work");
    if (work.stamp !== (stamp ?? work.stamp))
      throw conflict("The call or his work has changed meanwhile. Look again.");
    if (!work.decisions.includes(decision)) throw conflict("His work holds nothing that this would change");

    const [call] = await selectCalls(db, actor, ofEvent, []);
    if (call) await applyTo(db, actor, call, work, decision);
    const files = work.lines.flatMap(({ deed }) => (deed.kind === "photo" && deed.fileId) || []);
    await db
      .update(storedFiles)
      .set({ expiresAt: sql`now()` })
      .where(and(inArray(storedFiles.id, files), isNull(storedFiles.callId)));
    await db
      .update(jobEvents)
      .set({ decision, decidedByName: actor.name })
      .where(
        inArray(
          jobEvents.id,
          work.lines.map((line) => line.id),
        ),
      );
    return { decision };
  },
});
