import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Db } from "@/db/connection";
import { withCorrectedBuyer } from "@/lib/money/billing/corrected-buyer";
import { customerOf, drawUp, jobOf, noteBill, refuseLine } from "@/lib/money/billing/draw-up";
import { ACCOUNTS, draftInput } from "@/lib/money/billing/inputs";
import { lockBilling, needBilling } from "@/lib/money/billing/read-billing";
import { latestEstimate } from "@/lib/money/estimates/select-estimates";
import { followGst } from "@/lib/money/rates/follow-calls";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Call } from "@/lib/service/calls/call";
import { announceDeed } from "@/lib/service/calls/change/announce-deed";
import { lockCall } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { readFittedParts } from "./fitted-parts";
import type { Invoice } from "./invoice";
import { findInvoice, selectInvoices } from "./select-invoices";
import { firstCoveredCharge } from "./starting-lines";
import { checkAddress, NUMBER_CONSTRAINTS, storeInvoice } from "./store-invoice";
import { readUnissuedBills } from "./unissued";

export const invoiceInput = draftInput.extend({
  /** How many invoices of the call the user had seen, cancelled ones too and credit notes not. */
  seenInvoices: wholeNumberInput(0, 100_000).optional(),
  /** The latest version of its estimate that the user had seen, or 0 for none. */
  seenVersion: wholeNumberInput(0, 100_000).optional(),
});

async function checkNotBilledMeanwhile(db: Db, callId: number, seen: number): Promise<void> {
  const all = await selectInvoices(db, sql`call_id = ${callId} and corrects_id is null`);
  const unseen = all.slice(seen).find(({ cancelled }) => !cancelled);
  if (!unseen) return;
  throw new Refusal(
    "conflict",
    `${unseen.byName} has just issued ${unseen.number} for ${formatRupees(unseen.total)} on this call. Look at it before you bill again.`,
  );
}

/** For a call that this transaction has locked. It is dated today, however long a phone held it. Only the demo gives a `day`. */
export async function addInvoice(
  db: Db,
  actor: Actor,
  call: Call,
  { seenInvoices, seenVersion, ...draft }: z.output<typeof invoiceInput>,
  { eventKey, day }: { eventKey?: string; day?: Day } = {},
): Promise<Invoice> {
  if (seenInvoices !== undefined) await checkNotBilledMeanwhile(db, call.id, seenInvoices);
  const [fitted, estimate] = [await readFittedParts(db, [call.id]), await latestEstimate(db, call.id)];
  const isUnseen = estimate !== null && estimate.version > (seenVersion ?? estimate.version);
  // A phone's bill has been shown and perhaps paid, so it stands, and leaves the newer estimate open.
  if (isUnseen && actor.role !== "engineer") {
    throw new Refusal(
      "conflict",
      `${estimate.byName} has just made an estimate of ${formatRupees(estimate.total)} for this call. Look at it before you bill.`,
    );
  }
  await lockBilling(db);
  const billing = await needBilling(db);
  const drawn = drawUp(billing, draft, customerOf(call), jobOf(call));
  checkAddress(billing, drawn);
  if (drawn.lines.every(({ covered }) => covered)) {
    throw new Refusal("conflict", "Every line is covered, so the customer has nothing to pay");
  }
  const wrong = firstCoveredCharge(drawn.lines, fitted);
  if (wrong >= 0) {
    const message = `${drawn.lines[wrong]?.description} was the brand's own part, fitted under warranty. Mark it as covered.`;
    throw refuseLine("conflict", wrong, "description", message);
  }
  const about = { callId: call.id, estimateId: isUnseen ? null : estimate?.id, eventKey };
  const { id, number } = await storeInvoice(
    db,
    actor,
    { billing, kind: "invoice", day: day ?? today() },
    { ...drawn, ...about },
  );
  await noteBill(db, actor, [call.id], { deed: "issued", name: number, total: drawn.total });
  await followGst(db, actor, call);
  await announceDeed(db, "bill", [call.id]);
  return findInvoice(db, id);
}

export const issueInvoice = command({
  ...ACCOUNTS,
  keyedAs: "issueInvoice",
  input: invoiceInput.extend({
    callId: idInput,
    /** The phone's refused bill that this issues. */
    unissuedId: idInput.optional(),
  }),
  constraints: NUMBER_CONSTRAINTS,
  async run({ db, actor, input: { callId, unissuedId, ...invoice } }): Promise<Invoice> {
    const call = await lockCall(db, actor, callId);
    if (!unissuedId) return addInvoice(db, actor, call, await withCorrectedBuyer(db, callId, invoice));
    const sent = (await readUnissuedBills(db, callId)).find(({ id }) => id === unissuedId);
    if (!sent) throw new Refusal("conflict", "His bill has been issued meanwhile. Look at it on the call.");
    return addInvoice(db, actor, call, invoice, { eventKey: sent.eventKey });
  },
});
