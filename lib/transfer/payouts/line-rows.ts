import Big from "big.js";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Money, sumMoney, toMoney } from "@/lib/values/money";
import { isFooter, repeatsTitle } from "../imports/reader/footers";
import type { Row } from "../imports/reader/table";
import type { Layout } from "./layout";
import { MONEY_FIELDS, type PayoutPlan } from "./plan";
import { cellsOf, readCallNumber, readMoney } from "./read-line";

const TOTAL = /^((grand|sub|page|net)?[ -]?totals?\b|net (amount|pay\w*)\b|(amount )?payable\b)|\btotal\W*$/i;
const PART_TOTAL = /^(sub|page)[ -]?total/i;
const TAX = /^((add|less|plus)\W+)?((c|s|i|ut)?gst|tds)\b(\W|\d|\b(at|amount|deducted|u\/s|194[a-z])\b)*$/i;

export type LineRows = {
  rows: Row[];
  statedTotal: Money | null;
  /** Rows with money below the last total, such as a summary of taxes, which repeat what the lines say. */
  belowTotal: Row[];
  /** Rows such as "Add: GST 18%", which are tax on the lines and no payment of their own. */
  taxes: Row[];
};

/** ₹900 merged down three rows was paid once. */
function amountsOnce({ copied, ...row }: Row, { columns }: PayoutPlan): Row {
  const isCopied = (index: number): boolean =>
    !!copied?.includes(index) && MONEY_FIELDS.some((field) => field === columns[index]?.field);
  return copied ? { ...row, cells: row.cells.map((cell, index) => (isCopied(index) ? "" : cell)) } : row;
}

/** One unquoted comma moves every later cell into the wrong column. */
function refuseSlipped({ line, cells, width }: Row, { header, body }: Layout): void {
  const headed = header.width ?? header.cells.length;
  // Some programs end every row but the headings with a delimiter.
  if (width === undefined || (cells.length <= headed && (width <= headed || width === body[0]?.width)))
    return;
  throw new Refusal(
    "invalid",
    `Line ${line} has ${width} cells, more than the headings. A cell that holds a comma must be in quotes.`,
  );
}

const says = ({ cells }: Row, label: RegExp): boolean =>
  cells.some((cell) => label.test(cell.trim().slice(0, 200)));

type Kind = "call" | "other" | "total" | "noise";

/** `other` is money that names no call, such as a month's penalty. */
function kindOf(row: Row, plan: PayoutPlan): Kind {
  const number = readCallNumber(cellsOf(row, plan, "callNumber")[0] ?? "");
  // "Less: TDS at 2%" or "Page 1 of 3" may stand in the call number's column.
  const isNumber = /\d/.test(number) && !/\p{L}{4}.*\s|%/u.test(number);
  if (isNumber && !TOTAL.test(number)) return "call";
  if (row.cells.some((cell) => TOTAL.test(cell.trim()))) return "total";
  const figures = MONEY_FIELDS.flatMap((field) => cellsOf(row, plan, field)).filter((cell) =>
    /\p{N}/u.test(cell),
  );
  if (figures.length === 0) return "noise";
  return isFooter(row) && !figures.some((cell) => /\.\d\d$|^[-(]/.test(cell)) ? "noise" : "other";
}

/** The rows that are lines of the payout: without totals, footers, and the titles and headings of later pages. */
export function lineRows(layout: Layout, plan: PayoutPlan): LineRows {
  const isTitle = repeatsTitle(layout.table.rows.filter(({ line }) => line < layout.header.line));
  const kinded = layout.body
    .filter((row) => !isTitle(row))
    .map((row) => ({ row: amountsOnce(row, plan), kind: kindOf(row, plan) }));
  const lastCall = kinded.findLast(({ kind }) => kind === "call")?.row.line ?? 0;
  const found: LineRows = { rows: [], statedTotal: null, belowTotal: [], taxes: [] };
  let [sum, isClosed] = [Big(0), false];
  let subTotal: Money | null = null;
  for (const { row, kind } of kinded) {
    const amount = sumMoney(cellsOf(row, plan, "amount").map((cell) => readMoney(cell, plan.decimalMark)));
    const isSum = found.rows.length > 0 && !sum.eq(0) && amount === toMoney(sum);
    const isUnlabelled = kind === "other" && isSum && !row.cells.some((cell) => /\p{L}{4}/u.test(cell));
    if (kind === "total" || isUnlabelled) {
      if (row.line < lastCall) continue;
      if (says(row, PART_TOTAL)) {
        if (isSum) subTotal = amount;
        continue;
      }
      // Of several closing totals, the one that agrees with the lines is theirs.
      if (amount !== "0.00" && (isSum || found.statedTotal === null)) found.statedTotal = amount;
      isClosed = true;
    } else if (kind === "other" && isClosed) found.belowTotal.push(row);
    else if (kind === "other" && amount !== "0.00" && says(row, TAX)) found.taxes.push(row);
    else if (kind !== "noise") {
      refuseSlipped(row, layout);
      found.rows.push(row);
      sum = sum.plus(amount ?? 0);
    }
  }
  // The grand total has those taxes in it, so only a total from before them can be compared with the lines.
  const isTaxed = found.taxes.length > 0 && found.statedTotal !== toMoney(sum);
  return isTaxed && subTotal === toMoney(sum) ? { ...found, statedTotal: subTotal } : found;
}
