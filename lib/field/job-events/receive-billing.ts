import { and, eq, inArray, max, sql } from "drizzle-orm";
import { violatedConstraint } from "@/db/errors";
import { estimates, invoices } from "@/db/schema/billing";
import type { Draft } from "@/lib/money/billing/draw-up";
import { decide } from "@/lib/money/estimates/decide-estimate";
import { addEstimate } from "@/lib/money/estimates/save-estimate";
import { latestEstimate, selectEstimates } from "@/lib/money/estimates/select-estimates";
import { addInvoice } from "@/lib/money/invoices/issue-invoice";
import { NUMBER_CONSTRAINTS } from "@/lib/money/invoices/store-invoice";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import type { AnswerDeed, BillingDeed, EstimateDeed, InvoiceDeed, LateReason } from "./job-event";
import { type Arrival, type Received, takenAway } from "./locked-job";

function draftOf({ lines, pricesIncludeTax, shown, buyer }: EstimateDeed | InvoiceDeed): Draft {
  return { lines, pricesIncludeTax, shown, buyer: buyer && { ...buyer, state: null } };
}

/** His own earlier versions count as seen only if they went in, or he could replace a colleague's unseen. */
async function versionSeen({ db, call }: Arrival, after: string[], listed: number): Promise<number> {
  const [own] = await db
    .select({ version: max(estimates.version) })
    .from(estimates)
    .where(and(eq(estimates.callId, call.id), inArray(estimates.eventKey, after)));
  return Math.max(listed, own?.version ?? 0);
}

async function estimate(arrival: Arrival, deed: EstimateDeed): Promise<unknown> {
  const { db, engineer, call, event, day } = arrival;
  const seenVersion = await versionSeen(arrival, deed.after, deed.seenVersion);
  const input = { ...draftOf(deed), visitingCharge: deed.visitingCharge, seenVersion };
  return addEstimate(db, engineer, call, input, { eventKey: event.key, day });
}

async function answer({ db, engineer, call, day }: Arrival, deed: AnswerDeed): Promise<unknown> {
  const { estimate: named, state, was } = deed;
  const isNamed = typeof named === "number" ? sql`id = ${named}` : sql`event_key = ${named}`;
  const [found] = await selectEstimates(db, sql`call_id = ${call.id} and ${isNamed}`);
  if (!found) throw new Refusal("notFound", "That estimate is not on the call");
  if (found.billed && state === "declined" && found.state !== state)
    throw new Refusal("conflict", "The call had been billed meanwhile");
  return decide(db, engineer, found.id, { state, was, day });
}

async function invoice(arrival: Arrival, deed: InvoiceDeed): Promise<LateReason | undefined> {
  const { db, engineer, call, event } = arrival;
  const own = await db.$count(
    invoices,
    and(eq(invoices.callId, call.id), inArray(invoices.eventKey, deed.after)),
  );
  const latest = (await latestEstimate(db, call.id))?.version ?? 0;
  const seenVersion = await versionSeen(arrival, deed.after, deed.seenVersion ?? latest);
  const input = { ...draftOf(deed), seenInvoices: deed.seenInvoices + own, seenVersion };
  await addInvoice(db, engineer, call, input, { eventKey: event.key });
  return latest > seenVersion ? "unseenEstimate" : undefined;
}

/** Resolves to what the office must be told though it went in. */
async function record(arrival: Arrival, deed: BillingDeed): Promise<LateReason | undefined> {
  if (arrival.call.inBin) throw new Refusal("conflict", "The call could not be billed when it arrived");
  if (deed.kind === "invoice") return invoice(arrival, deed);
  await (deed.kind === "answer" ? answer(arrival, deed) : estimate(arrival, deed));
  return undefined;
}

/** A refusal is worded for someone who is at the form. This is read hours later, and by others. */
function inHindsight(message: string): string {
  const told = message.replace(/\. (Look at it|Check it|Mark it)[^.]*\.$|\.$/, "");
  return `${told.replace(" has just ", " had meanwhile ")}.`;
}

/**
 * The customer has seen it and may have paid, so it stands on a call that was reassigned or cancelled, and the office is
 * told. Nothing is billed in the bin, where an invoice would keep a duplicate call for good.
 */
export async function receiveBilling(arrival: Arrival, deed: BillingDeed): Promise<Received> {
  try {
    const news = await arrival.db.transaction(async (db) => record({ ...arrival, db }, deed));
    return { reason: news ?? takenAway(arrival) };
  } catch (error) {
    // As a fault, a clash of numbers would hold up the job's payments until someone changed the series.
    const cause =
      violatedConstraint(error) === "invoices_number" ? NUMBER_CONSTRAINTS.invoices_number() : error;
    if (!isRefusal(cause)) throw error;
    const refused = deed.kind === "invoice" ? "notIssued" : "notRecorded";
    return {
      reason: arrival.call.inBin ? "inBin" : refused,
      held: { ...deed, refusal: inHindsight(cause.message) },
    };
  }
}
