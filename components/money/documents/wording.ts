import { ToWords } from "to-words/en-IN";
import { BILL_TITLES } from "@/lib/money/billing/billing";
import type { Document, Line } from "@/lib/money/billing/document";
import { byRate } from "@/lib/money/billing/tax";
import type { Issued } from "@/lib/money/invoices/invoice";
import { isService, stateTaxName } from "@/lib/values/gst";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

const words = new ToWords();

export const inWords = (amount: Money): string => words.convert(amount, { currency: true });

export const unsigned = (amount: Money): Money => amount.replace("-", "");

export const billTitle = ({ corrects, scheme }: Issued): string =>
  corrects ? "Credit note" : BILL_TITLES[scheme];

/** A seller who charges no tax need give no code. */
const isGoods = ({ hsn, partId, unit }: Line): boolean =>
  hsn ? !isService(hsn) : partId !== null || unit !== null;

export function copyMarks(lines: Line[]): string[] {
  return lines.some((line) => !line.covered && isGoods(line))
    ? ["ORIGINAL FOR RECIPIENT", "DUPLICATE FOR TRANSPORTER", "TRIPLICATE FOR SUPPLIER"]
    : ["ORIGINAL FOR RECIPIENT", "DUPLICATE FOR SUPPLIER"];
}

export type Sum = [label: string, amount: Money];

/** What leads up to the total. Each tax gives its rate, and what it was charged on if there are several rates. */
export function sumsOf(document: Document, sellerState: string | null): Sum[] {
  const { scheme, lines, interState, taxable, roundOff } = document;
  const rounding: Sum[] = Number(roundOff) === 0 ? [] : [["Round-off", roundOff]];
  if (scheme !== "regular") return rounding.length > 0 ? [["Subtotal", taxable], ...rounding] : [];
  const rates = byRate(lines);
  const taxes = rates.flatMap(({ gstRate, ...row }): Sum[] => {
    const on = rates.length > 1 ? ` on ${formatRupees(row.taxable)}` : "";
    if (interState) return [[`IGST ${gstRate}%${on}`, row.igst]];
    return [
      [`CGST ${gstRate / 2}%${on}`, row.cgst],
      [`${stateTaxName(sellerState)} ${gstRate / 2}%${on}`, row.sgst],
    ];
  });
  return [["Taxable value", taxable], ...taxes, ...rounding];
}
