import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { storedFiles } from "@/db/schema/media";
import { jobEvents } from "@/db/schema/phones";
import { lockContracts } from "@/lib/care/contracts/select-contracts";
import type { SignedIn } from "@/lib/platform/access/actor";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { addHistory, type LateWorkDeed } from "@/lib/service/calls/add-history";
import { changeCallMedia } from "@/lib/service/calls/call-media";
import { waitingUploadOf } from "@/lib/service/media/ownership";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { dayIn } from "@/lib/values/day";
import type { Deed, JobEvent } from "./job-event";
import { type Arrival, type LockedJob, lockJob, lockTwin, type Received, takenAway } from "./locked-job";
import { attachPhoto } from "./part-requests";
import { receiveBilling } from "./receive-billing";
import { receiveFit, receiveUnfit } from "./receive-fit";
import { receivePayment, receiveTakeBack, receiveTotal } from "./receive-money";
import { receiveReport, receiveSignature } from "./receive-report";
import { receiveDrop, receiveRequest } from "./receive-request";
import { receiveSale } from "./receive-sale";
import { receiveStatus, receiveStep } from "./receive-step";
import { takeStepBack } from "./take-step-back";
import { IS_WAITING } from "./waiting";
import { whenItHappened } from "./when";

/** Without a call to bound it, an event is believed for this long. */
const OLDEST_MS = 90 * 86_400_000;

/** A photo undoes nothing, so it joins the call whoever has that now. */
async function receivePhoto(arrival: Arrival, fileId = "", request?: string): Promise<Received> {
  const { db, engineer, call } = arrival;
  if (call.media.some(({ id }) => id === fileId)) return {};
  await changeCallMedia(db, engineer, call, { add: [fileId], remove: [] });
  if (request) await attachPhoto(db, call.id, request, fileId);
  return { reason: takenAway(arrival) };
}

function apply(arrival: Arrival): Promise<Received> {
  const { deed } = arrival.event;
  switch (deed.kind) {
    case "step":
      return deed.step === "planned" ? takeStepBack(arrival, deed) : receiveStep(arrival, deed);
    case "status":
      return receiveStatus(arrival, deed.jobStatusId);
    case "report":
      return receiveReport(arrival, deed);
    case "signature":
      return receiveSignature(arrival, deed.strokes);
    case "photo":
      return receivePhoto(arrival, deed.fileId, deed.request);
    case "payment":
      return receivePayment(arrival, deed);
    case "takeBack":
      return receiveTakeBack(arrival, deed);
    case "total":
      return receiveTotal(arrival, deed.amount);
    case "askPart":
      return receiveRequest(arrival, deed);
    case "dropPart":
      return receiveDrop(arrival, deed);
    case "fitPart":
      return receiveFit(arrival, deed);
    case "unfitPart":
      return receiveUnfit(arrival, deed);
    case "estimate":
    case "answer":
    case "invoice":
      return receiveBilling(arrival, deed);
    case "sale":
      return receiveSale(arrival, deed);
  }
}

/** Taking a step back may withdraw requests. */
const touchesStock = (deed: Deed): boolean =>
  "quantity" in deed || "request" in deed || (deed.kind === "step" && deed.step === "planned");

/** What a rule of the office refuses is still delivered, for the office to look at. */
async function applyOrHold(arrival: Arrival): Promise<Received> {
  const { db, engineer, call, event } = arrival;
  const received = await db
    .transaction((tx) => apply({ ...arrival, db: tx }))
    .catch((error): Received => {
      if (!isRefusal(error) || event.deed.kind === "photo") throw error;
      return { reason: "amount" in event.deed ? "stands" : "edited" };
    });
  const waiting = and(eq(jobEvents.callId, call.id), eq(jobEvents.engineerId, engineer.id), IS_WAITING);
  if (received.reason && (await db.$count(jobEvents, waiting)) === 0) {
    const lateWork: LateWorkDeed = { deed: "arrived", engineer: engineer.name };
    await addHistory(db, { actor: engineer }, [{ callId: call.id, changes: { lateWork } }]);
  }
  return received;
}

/** With no call to hold it, the office is shown it all, and a photo is kept until then. */
async function keepForOffice(db: Db, engineer: SignedIn, { deed }: JobEvent): Promise<Received> {
  if (deed.kind === "photo") {
    const upload = and(eq(storedFiles.id, deed.fileId ?? ""), waitingUploadOf(engineer));
    const kept = await db.update(storedFiles).set({ expiresAt: null }).where(upload).returning();
    if (kept.length === 0) throw new Refusal("conflict", "The uploaded photo is no longer available");
  }
  return { reason: "erased" };
}

function givenAt(job: LockedJob | null, engineer: SignedIn, { visitId }: JobEvent, now: number): number {
  const his = job?.visits.filter(({ engineerId }) => engineerId === engineer.id) ?? [];
  const { plannedAt } = his.find(({ id }) => id === visitId) ?? his[0] ?? {};
  return plannedAt ? Date.parse(plannedAt) : now - OLDEST_MS;
}

/** Takes an event once. The second of two deliveries at once waits at the insert to see how the first ends. */
export async function receiveEvent(
  db: Db,
  engineer: SignedIn,
  event: JobEvent,
  skewNow: number,
): Promise<void> {
  const { key, label } = event;
  // Everyone takes the stock's lock, or the contracts', before a call's.
  if (touchesStock(event.deed)) await lockStock(db);
  if (event.deed.kind === "sale") await lockContracts(db);

  const now = new Date();
  const [row] = await db
    .insert(jobEvents)
    .values({
      key,
      label: "",
      engineerId: engineer.id,
      engineerName: engineer.name,
      happenedAt: now,
      createdAt: now,
    })
    .onConflictDoNothing()
    .returning({ id: jobEvents.id });
  if (!row) return;

  const same = await lockJob(db, engineer, event.callId);
  const job = same ?? (await lockTwin(db, engineer, event));
  if (job && !job.wasHis) throw new Refusal("forbidden", "This job was never given to you");
  const given = givenAt(same, engineer, event, now.getTime());
  const at = whenItHappened(event.time, { now: now.getTime(), skewNow, given });
  const day = dayIn(settings().TIME_ZONE, at);
  const {
    reason,
    held = event.deed,
    paymentId,
  } = await (job
    ? applyOrHold({ ...job, db, engineer, event, at, day })
    : keepForOffice(db, engineer, event));
  await db
    .update(jobEvents)
    .set({ callId: job?.call.id, happenedAt: at, paymentId, ...(reason && { reason, deed: held, label }) })
    .where(eq(jobEvents.id, row.id));
}
