// Whatever the office's server would refuse is caught here, while the customer is still in front of him.

import { inLatinDigits, readAmount } from "@/lib/field/phone-queue/read-form";
import type { TypedBill, TypedLine } from "@/lib/field/phone-queue/typed";
import type { BillingTerms } from "@/lib/money/billing/billing";
import {
  addressFault,
  type Line,
  LONGEST_ADDRESS,
  LONGEST_DESCRIPTION,
  type NamedBuyer,
  type Priced,
  plainLine,
} from "@/lib/money/billing/document";
import { grossOf, paiseOf, priceLines } from "@/lib/money/billing/tax";
import { firstCoveredCharge } from "@/lib/money/invoices/starting-lines";
import { cleanGstin, gstinFault, stateOfGstin } from "@/lib/values/gst";
import { evaluateMoney, type Money } from "@/lib/values/money";
import { isCounted, readQuantity, type Unit } from "@/lib/values/quantity";
import { cleanText, SHORT_TEXT, textFault } from "@/lib/values/text";
import type { Basis } from "./start-bill";

type LineField = "description" | "quantity" | "price" | "discount" | "covered";

/** A line's go by its key and the field. */
export type BillErrors = Partial<
  Record<"lines" | "visitingCharge" | keyof NamedBuyer | `${string} ${LineField}`, string>
>;

/** A figure that cannot be read counts as nothing, so that there is a total while he types. */
export type ReadBill = {
  priced: Priced;
  lines: Line[];
  buyer: NamedBuyer | null;
  visitingCharge: Money | null;
  errors: BillErrors;
};

export const readTyped = (amount: string): ReturnType<typeof readAmount> =>
  readAmount({ amount, method: "cash", reference: "" });

function readLine(terms: BillingTerms, typed: TypedLine, errors: BillErrors): Line {
  const { key, covered, unit, partId } = typed;
  const description = cleanText(typed.description);
  const quantity = readQuantity(inLatinDigits(typed.quantity)) ?? 0;
  const { amount: price = "0.00", error: priceError } = readTyped(typed.price);
  const { amount: discount = "0.00", error: discountError } = readTyped(covered ? "" : typed.discount);
  const isTooMuch = paiseOf(discount) > paiseOf(grossOf({ quantity, price }));
  const isBroken = isCounted(unit as Unit | null) && !Number.isInteger(quantity);
  const faults: Partial<Record<LineField, string | null | false>> = {
    description: description ? textFault(description, LONGEST_DESCRIPTION) : "Say what this is for",
    quantity: isBroken ? "Type a whole number" : quantity === 0 && "Type how many",
    price: !covered && (priceError ?? (typed.price.trim() === "" && "Type the price")),
    discount: discountError ?? (isTooMuch && "More than the line"),
  };
  for (const [field, fault] of Object.entries(faults))
    if (fault) errors[`${key} ${field as LineField}`] = fault;
  // The office may leave a code out of an estimate, and he must never be asked for one.
  const hsn = typed.hsn ?? (partId ? terms.partsHsn : terms.labourHsn);
  return plainLine({ ...typed, description, hsn, quantity, price, discount: isTooMuch ? "0.00" : discount });
}

function readBuyer({ buyer }: TypedBill, errors: BillErrors): NamedBuyer | null {
  if (!buyer) return null;
  const [name, address, gstin] = [cleanText(buyer.name), cleanText(buyer.address), cleanGstin(buyer.gstin)];
  const faults = {
    name: textFault(name, SHORT_TEXT),
    address: textFault(address, LONGEST_ADDRESS),
    gstin: gstin && gstinFault(gstin),
  };
  for (const [field, fault] of Object.entries(faults)) if (fault) errors[field as keyof NamedBuyer] = fault;
  return { name: name || null, address: address || null, gstin: gstin || null };
}

function checkInvoice(
  { terms, job, fitted }: Basis,
  typed: TypedBill,
  { lines, buyer, priced, errors }: ReadBill,
): void {
  if (lines.every(({ covered }) => covered))
    errors.lines ??= `The ${job.cover ? "contract" : "warranty"} covers every line, so there is nothing to bill`;
  const known = fitted.map((fit) => ({ ...fit, covered: fit.covered && !fit.guessed }));
  const wrong = typed.lines[firstCoveredCharge(lines, known)];
  if (wrong)
    errors[`${wrong.key} covered`] = "This was the brand's own part, so the customer does not pay for it";
  const address = buyer?.address ?? job.address ?? job.pincode;
  const fault = addressFault(terms.scheme, { address, gstin: buyer?.gstin ?? null }, priced.taxable);
  if (fault) errors.address ??= fault;
}

export function readBill(basis: Basis, typed: TypedBill): ReadBill {
  const { terms, kind } = basis;
  const errors: BillErrors = {};
  const lines = typed.lines.map((line) => readLine(terms, line, errors));
  const buyer = readBuyer(typed, errors);
  const state = stateOfGstin(buyer?.gstin ?? null);
  const priced = priceLines(terms, { lines, pricesIncludeTax: typed.pricesIncludeTax, state });
  const { amount: visitingCharge = null, error } = readTyped(typed.visitingCharge);
  if (error) errors.visitingCharge = error;
  if (lines.length === 0) errors.lines = "Add at least one line";
  if ("error" in evaluateMoney(priced.total)) errors.lines = "The total is too large";
  const read = { priced, lines, buyer, visitingCharge, errors };
  if (kind === "bill") checkInvoice(basis, typed, read);
  return read;
}
