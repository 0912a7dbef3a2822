// What estimates, invoices and credit notes share. Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { BillingTerms, Scheme, Service } from "./billing";

export const MOST_LINES = 100;
export const LONGEST_DESCRIPTION = 300;
export const LONGEST_ADDRESS = 1000;

export type Line = {
  description: string;
  hsn: string | null;
  quantity: number;
  unit: string | null;
  price: Money;
  /** Rupees off the whole line. */
  discount: Money;
  gstRate: number;
  /** A warranty or a contract bears it, so it is listed and not charged. */
  covered: boolean;
  partId: number | null;
};

export const TAXES = ["cgst", "sgst", "igst"] as const;
export const FIGURES = ["taxable", ...TAXES] as const;
export type Figures = Record<(typeof FIGURES)[number], Money>;

/** `amount` is after the discount, and holds tax only where the prices do. In a credit note, `of` is the invoice's line. */
export type PricedLine = Line & Figures & { amount: Money; of?: number };

export type Totals = Figures & { roundOff: Money; total: Money };
export type Priced = Totals & { lines: PricedLine[] };

/** `state` is the place of supply. It is empty only for a seller who is unregistered. */
export type Buyer = {
  name: string;
  address: string | null;
  state: string | null;
  gstin: string | null;
  phone: string | null;
};

/** As much of a buyer as an engineer typed. */
export type NamedBuyer = Record<keyof Pick<Buyer, "name" | "address" | "gstin">, string | null>;

export type BilledJob = {
  callNumber: string | null;
  /** Only on the documents of a contract, which have no call. */
  contractNumber?: string;
  appliance: string;
  model: string | null;
  serial: string | null;
};

export type Document = Priced & {
  id: number;
  /** Its link, which needs no sign-in. */
  path: string;
  day: Day;
  scheme: Scheme;
  buyer: Buyer;
  job: BilledJob | null;
  pricesIncludeTax: boolean;
  interState: boolean;
  /** Of the phone's event that made it. */
  eventKey: string | null;
  byName: string;
};

export function labourLine(terms: BillingTerms, description = "", price: Money = "0.00"): Line {
  const { labourHsn: hsn, gstRate } = terms;
  return {
    description,
    hsn,
    quantity: 1,
    unit: null,
    price,
    discount: "0.00",
    gstRate,
    covered: false,
    partId: null,
  };
}

export function serviceLine(terms: BillingTerms, service: Service, brandPays: boolean): Line {
  const line = labourLine(terms, service.name, service.price);
  return {
    ...line,
    hsn: service.hsn ?? line.hsn,
    gstRate: service.gstRate ?? line.gstRate,
    covered: brandPays && service.covered,
  };
}

export type SoldPart = Pick<Line, "hsn" | "unit"> & {
  id: number;
  name: string;
  gstRate: number | null;
  price: Money | null;
};

export function partLine(terms: BillingTerms, part: SoldPart, quantity = 1, covered = false): Line {
  const line = labourLine(terms, part.name, part.price ?? "0.00");
  return {
    ...line,
    hsn: part.hsn ?? terms.partsHsn,
    gstRate: part.gstRate ?? line.gstRate,
    unit: part.unit,
    partId: part.id,
    quantity,
    covered,
  };
}

/** A line without what was worked out from it, to start another document. */
export function plainLine({
  description,
  hsn,
  quantity,
  unit,
  price,
  discount,
  gstRate,
  covered,
  partId,
}: Line): Line {
  return { description, hsn, quantity, unit, price, discount, gstRate, covered, partId };
}

/** From this taxable value, a tax invoice must say where even an unregistered buyer is. */
const ADDRESS_NEEDED_FROM = 50_000;

/** Why an invoice cannot go without its buyer's address, if so. */
export function addressFault(
  scheme: Scheme,
  { address, gstin }: Pick<Buyer, "address" | "gstin">,
  taxable: Money,
): string | null {
  if (address || scheme === "unregistered" || (!gstin && Number(taxable) < ADDRESS_NEEDED_FROM)) return null;
  return `${gstin ? "A buyer with a GSTIN" : "A bill of ₹50,000 or more"} needs the buyer's address`;
}
