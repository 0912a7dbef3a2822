import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { invoices } from "@/db/schema/billing";
import { MOST_LINES, type PricedLine } from "@/lib/money/billing/document";
import { refuseLine } from "@/lib/money/billing/draw-up";
import { ACCOUNTS, reasonInput } from "@/lib/money/billing/inputs";
import { needBilling } from "@/lib/money/billing/read-billing";
import { financialYear } from "@/lib/money/billing/series";
import { paiseOf } from "@/lib/money/billing/tax";
import type { Actor } from "@/lib/platform/access/actor";
import { amountInput, byId, orEmpty, quantityInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { freeCalls, lockInvoice, tellCall } from "./corrections";
import { type Credit, leftToCredit, priceCredit, wholeCredit } from "./credit";
import type { Invoice } from "./invoice";
import { findInvoice, notesOf } from "./select-invoices";
import { NUMBER_CONSTRAINTS, storeInvoice } from "./store-invoice";

const creditInput = byId.extend({
  reason: reasonInput,
  /** Without them, all that is left. */
  lines: z
    .array(
      z.object({
        line: wholeNumberInput(0, MOST_LINES - 1),
        amount: amountInput.refine((amount) => Number(amount) > 0, "Must be more than ₹0"),
        quantity: orEmpty(quantityInput).optional(),
      }),
    )
    .min(1, "Enter an amount to credit on at least one line")
    .max(MOST_LINES)
    .optional(),
  /** What the user was shown as already credited. */
  seenCredited: amountInput.optional(),
});

function checkCredits(credits: Credit[], left: PricedLine[]): void {
  for (const [index, { line, amount, quantity }] of credits.entries()) {
    const rest = left[line];
    if (!rest) throw refuseLine("invalid", index, "line", `The invoice's lines are 0 to ${left.length - 1}`);
    if (credits.findIndex((other) => other.line === line) < index)
      throw refuseLine("invalid", index, "line", "This line is given twice");
    if (paiseOf(amount) > paiseOf(rest.amount)) {
      throw refuseLine(
        "conflict",
        index,
        "amount",
        `Only ${formatRupees(rest.amount)} of ${rest.description} is left to credit`,
      );
    }
    if ((quantity ?? 0) > rest.quantity) {
      throw refuseLine(
        "conflict",
        index,
        "quantity",
        `Only ${rest.quantity} of ${rest.description} is left to take back`,
      );
    }
  }
}

export async function addCreditNote(
  db: Db,
  actor: Actor,
  input: z.output<typeof creditInput>,
  dated?: Day,
): Promise<Invoice> {
  const invoice = await lockInvoice(db, input.id);
  const { id, number, credited, buyer, job, pricesIncludeTax, interState, callId, brandId, brandMonth } =
    invoice;
  const day = dated ?? today();
  if (invoice.corrects)
    throw new Refusal("conflict", "A credit note cannot be credited. Cancel it, or issue an invoice.");
  if (invoice.cancelled)
    throw new Refusal("conflict", `${number} is cancelled, so there is nothing to credit`);
  const lastDay = `${financialYear(invoice.day) + 1}-11-30`;
  if (invoice.scheme === "regular" && day > lastDay) {
    throw new Refusal("conflict", `GST allowed a credit note on ${number} only until ${formatDay(lastDay)}`);
  }
  if ((input.seenCredited ?? credited) !== credited) {
    throw new Refusal(
      "conflict",
      `${formatRupees(credited)} of ${number} is now credited. Look at that before you credit more.`,
    );
  }
  const notes = (await notesOf(db, id)).filter(({ cancelled }) => !cancelled);
  const left = leftToCredit(invoice, notes);
  const credits = input.lines ?? wholeCredit(left);
  if (credits.length === 0) throw new Refusal("conflict", `Nothing of ${number} is left to credit`);
  checkCredits(credits, left);
  const { isLast, ...priced } = priceCredit(invoice, notes, credits);
  // The note is under the registration that the invoice had.
  const [{ profileId = 0 } = {}] = await db
    .select({ profileId: invoices.profileId })
    .from(invoices)
    .where(eq(invoices.id, id));
  const note = await storeInvoice(
    db,
    actor,
    { billing: await needBilling(db), kind: "creditNote", day },
    {
      ...priced,
      profileId,
      buyer,
      job,
      pricesIncludeTax,
      interState,
      callId,
      contractId: invoice.contractId,
      brandId,
      brandMonth,
      correctsId: id,
      reason: input.reason,
    },
  );
  await tellCall(db, actor, invoice, {
    deed: "credited",
    name: note.number,
    total: priced.total,
    reason: input.reason,
  });
  if (isLast) await freeCalls(db, actor, invoice);
  return findInvoice(db, note.id);
}

export const creditInvoice = command({
  ...ACCOUNTS,
  keyedAs: "creditInvoice",
  input: creditInput,
  constraints: NUMBER_CONSTRAINTS,
  run: ({ db, actor, input }): Promise<Invoice> => addCreditNote(db, actor, input),
});
