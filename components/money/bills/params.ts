import { createLoader, parseAsString, parseAsStringLiteral } from "nuqs/server";
import { idParam, monthParam, pageParam } from "@/components/table/url-parsers";
import { AGES } from "@/lib/money/claims/claim";

export const BILL_VIEWS = {
  all: "All",
  customers: "Customers",
  brands: "Brands",
  creditNotes: "Credit notes",
  estimates: "Open estimates",
};
export type BillView = keyof typeof BILL_VIEWS;

export const billParams = {
  view: parseAsStringLiteral(Object.keys(BILL_VIEWS) as BillView[]).withDefault("all"),
  month: monthParam,
  search: parseAsString.withDefault(""),
  page: pageParam,
};

export const PAYER_LABELS = { customers: "Customers", brands: "Brands" };

export const dueParams = {
  view: parseAsStringLiteral(["unpaid", "unbilled", "contracts"] as const).withDefault("unpaid"),
  payer: parseAsStringLiteral(["customers", "brands"] as const),
  age: parseAsStringLiteral(AGES.map(({ key }) => key)),
  page: pageParam,
};

/** The open sheet: an invoice's or a credit note's, or that of a call's bills. */
export const sheetParams = { bill: idParam, call: idParam };

export const readBillParams = createLoader(billParams);
export const readDueParams = createLoader(dueParams);
