// A document as it is typed: every figure is text until it can be read.

import type { BillingTerms } from "@/lib/money/billing/billing";
import { type Buyer, type Line, plainLine } from "@/lib/money/billing/document";
import { grossOf, paiseOf, priceLines } from "@/lib/money/billing/tax";
import { evaluateMoney, type Money } from "@/lib/values/money";
import { readQuantity } from "@/lib/values/quantity";

type TypedLine = Record<"description" | "hsn" | "quantity" | "price" | "discount" | "gstRate", string> &
  Pick<Line, "unit" | "covered" | "partId">;

export type TypedBuyer = Record<"name" | "address" | "gstin", string> & { state: string | null };

export type Draft = {
  buyer: TypedBuyer;
  pricesIncludeTax: boolean;
  lines: TypedLine[];
  visitingCharge: string;
};

export function typedLine(line: Line): TypedLine {
  const { hsn, quantity, discount, gstRate } = line;
  return {
    ...plainLine(line),
    hsn: hsn ?? "",
    quantity: String(quantity),
    discount: discount === "0.00" ? "" : discount,
    gstRate: String(gstRate),
  };
}

/** A seller without a registration has no use for the buyer's, and only a regular one for the State. */
export function typedBuyer({ scheme, state }: BillingTerms, buyer: Buyer): TypedBuyer {
  return {
    name: buyer.name,
    address: buyer.address ?? "",
    gstin: scheme === "unregistered" ? "" : (buyer.gstin ?? ""),
    state: scheme === "regular" ? (buyer.state ?? state) : null,
  };
}

export function readAmount(typed: string): Money | null {
  const read = evaluateMoney(typed);
  return "amount" in read && !read.amount.startsWith("-") ? read.amount : null;
}

export function readRate(typed: string): number | null {
  return /^\d{1,2}(\.\d{1,2})? ?%?$/.test(typed.trim()) ? Number.parseFloat(typed) : null;
}

function readLine(typed: TypedLine): Line | null {
  const quantity = readQuantity(typed.quantity);
  const price = readAmount(typed.price);
  const discount = readAmount(typed.discount.trim() || "0");
  const gstRate = readRate(typed.gstRate.trim() || (typed.covered ? "0" : ""));
  if (!quantity || !price || !discount || gstRate === null) return null;
  if (paiseOf(discount) > paiseOf(grossOf({ quantity, price }))) return null;
  return { ...typed, quantity, price, discount, gstRate };
}

export type Reckoned = ReturnType<typeof priceLines> & {
  /** By the form's lines. Null for one that cannot be read yet, which the totals leave out. */
  amounts: (Money | null)[];
  /** The total, once every line counts in it. */
  shown: Money | undefined;
};

export function reckon(
  terms: BillingTerms,
  { lines, pricesIncludeTax, buyer }: Omit<Draft, "visitingCharge">,
): Reckoned {
  const read = lines.map(readLine);
  const readable = read.filter((line) => line !== null);
  const priced = priceLines(terms, { lines: readable, pricesIncludeTax, state: buyer.state });
  return {
    ...priced,
    amounts: read.map((line) => line && (priced.lines[readable.indexOf(line)]?.amount ?? null)),
    shown: read.length > 0 && readable.length === read.length ? priced.total : undefined,
  };
}
