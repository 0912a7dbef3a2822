// Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { AllSeries } from "./series";

export const SCHEMES = ["regular", "composition", "unregistered"] as const;
export type Scheme = (typeof SCHEMES)[number];

export const BILL_TITLES: Record<Scheme, string> = {
  regular: "Tax invoice",
  composition: "Bill of supply",
  unregistered: "Bill",
};

/** The ledgers that the Tally files use, with the names that they have at first. */
export const FIRST_LEDGERS = {
  customers: "Service Customers",
  labour: "Service Income",
  parts: "Sales of Parts",
  cgst: "Output CGST",
  sgst: "Output SGST",
  igst: "Output IGST",
  roundOff: "Round Off",
  cash: "Cash",
  bank: "Bank",
  tds: "TDS Receivable",
};
export type Ledgers = typeof FIRST_LEDGERS;

/** What it takes to draw up a bill and ask for its money. A phone is given this much. */
export type BillingTerms = {
  legalName: string;
  scheme: Scheme;
  /** The seller's, from the GSTIN. */
  state: string | null;
  upiId: string | null;
  pricesIncludeTax: boolean;
  labourHsn: string;
  partsHsn: string;
  gstRate: number;
  visitingCharge: Money | null;
};

export type Billing = BillingTerms & {
  id: number;
  address: string;
  phone: string | null;
  gstin: string | null;
  bank: string | null;
  terms: string | null;
  startDay: Day;
  series: AllSeries;
  ledgers: Ledgers;
};

/** What a document shows of its seller. */
export type Seller = Pick<
  Billing,
  "legalName" | "address" | "phone" | "scheme" | "state" | "gstin" | "upiId" | "bank" | "terms"
> & {
  logo: string | null;
};

export type Service = {
  id: number;
  name: string;
  hsn: string | null;
  gstRate: number | null;
  price: Money;
  covered: boolean;
};

export const LONGEST_LOGO = 200_000;
