import type { PriceList } from "@/lib/transfer/parts/price-list";
import type { PartCounts } from "@/lib/transfer/parts/report";
import { countOf } from "@/lib/values/text";
import type { ListChoices } from "./use-list-choices";

/** What the file has that the import will not use as it stands. */
export function notesOn(
  { unreadSheets }: PriceList,
  { columns, decimalMark }: ListChoices,
  { stocked, stockKept, repeated }: PartCounts,
  withCosts: boolean,
): string[] {
  const ignored = columns.filter(({ field }) => !field).map(({ heading }) => heading);
  const hasCosts = columns.some(({ field }) => field === "cost");
  return [
    hasCosts &&
      !withCosts &&
      "The cost column is left out: only someone with the Accounts duty can set costs.",
    stocked > 0 && `Opening stock will be received for ${countOf(stocked, "part")}.`,
    stockKept > 0 &&
      `The stock of ${countOf(stockKept, "row")} is left alone, because the part already has a ledger. Receive or count it instead.`,
    repeated > 0 && `${countOf(repeated, "row repeats", "rows repeat")} an earlier one, which counts once.`,
    decimalMark === "," && "A comma is read as the decimal mark, as in 12,50.",
    ignored.length > 0 && `Columns left out: ${ignored.join(", ")}.`,
    unreadSheets.length > 0 && `Sheets with no headings of a price list: ${unreadSheets.join(", ")}.`,
  ].flatMap((note) => note || []);
}

export function describeCounts({ added, changed, stocked }: PartCounts): string {
  const stock = stocked > 0 ? `, opening stock received for ${countOf(stocked, "part")}` : "";
  return `${countOf(added, "part")} added, ${countOf(changed, "part")} changed${stock}`;
}
