import Big from "big.js";
import { type Money, toMoney } from "@/lib/values/money";
import type { Parts, Verdict } from "./claim";

/** `separate` ones are still to be taken off the amount. The others already are, before or after GST was added. */
export const DEDUCTION_WAYS = ["separate", "beforeGst", "afterGst"] as const;

/** What a source's amounts include. Rates are percentages, used only where the file has no column for the tax. */
export type Terms = {
  gstIncluded: boolean;
  gstRate: number | null;
  tdsTakenOff: boolean;
  tdsRate: number | null;
  deductions: (typeof DEDUCTION_WAYS)[number];
};

export const MAX_RATE = 50;

export const PLAIN_TERMS: Terms = {
  gstIncluded: false,
  gstRate: null,
  tdsTakenOff: false,
  tdsRate: null,
  deductions: "separate",
};

/** A line's figures as its file gives them. Null stands for a column that the file lacks. */
export type Written = { amount: Money; gst: Money | null; deduction: Money | null; tds: Money | null };

const NOTHING: Parts = { paid: "0.00", deduction: "0.00", gst: "0.00", tds: "0.00", withheld: "0.00" };

const share = (applies: boolean, percent: number | null): Big => Big(applies ? (percent ?? 0) : 0).div(100);

/** Works back from the amount to what it pays of the claim. The parts add up to the amount again, to the paisa. */
export function takeApart(written: Written, terms: Terms): Parts {
  const [deduction, tds, statedGst] = [
    Big(written.deduction ?? 0),
    Big(written.tds ?? 0),
    Big(written.gst ?? 0),
  ];
  const gstShare = share(terms.gstIncluded && written.gst === null, terms.gstRate);
  const tdsShare = share(terms.tdsTakenOff && written.tds === null, terms.tdsRate);
  const rest = Big(written.amount)
    .plus(terms.tdsTakenOff ? tds : 0)
    .plus(terms.deductions === "afterGst" ? deduction : 0)
    .minus(terms.gstIncluded ? statedGst : 0);
  const value = Big(toMoney(rest.div(gstShare.plus(1).minus(tdsShare))));
  const ratedGst = tdsShare.eq(0) ? rest.minus(value) : Big(toMoney(value.times(gstShare)));
  return {
    paid: toMoney(terms.deductions === "beforeGst" ? value : value.minus(deduction)),
    deduction: toMoney(deduction),
    gst: toMoney(statedGst.plus(ratedGst)),
    tds: toMoney(tds),
    withheld: toMoney(value.plus(ratedGst).minus(rest)),
  };
}

/** A refused line may still show what was claimed, and pays none of it. A negative one takes money back all the same. */
export function judgeLine(written: Written, said: Verdict, terms: Terms): Parts & { verdict: Verdict } {
  if (said !== "paid" && Big(written.amount).gte(0)) return { ...NOTHING, verdict: said };
  const parts = takeApart(written, terms);
  const isEmpty = Object.values(parts).every((part) => part === "0.00");
  return { ...parts, verdict: isEmpty ? "rejected" : said };
}

export function describeTerms({ gstIncluded, gstRate, tdsTakenOff, tdsRate, deductions }: Terms): string {
  const at = (rate: number | null): string => (rate === null ? "" : ` at ${rate}%`);
  return [
    gstIncluded ? `With GST${at(gstRate)}` : "Before GST",
    tdsTakenOff && `less TDS${at(tdsRate)}`,
    deductions !== "separate" && "less deductions",
  ]
    .filter(Boolean)
    .join(", ");
}
