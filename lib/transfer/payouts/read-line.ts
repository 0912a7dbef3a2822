import Big from "big.js";
import type { Parts, Verdict } from "@/lib/money/claims/claim";
import { judgeLine, type Written } from "@/lib/money/claims/terms";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Money, toMoney } from "@/lib/values/money";
import { SHORT_TEXT, textFault } from "@/lib/values/text";
import { type DecimalMark, plainAmount } from "../imports/reader/amounts";
import { latinDigits, PLACEHOLDER } from "../imports/reader/cells";
import { excerpt, type Row } from "../imports/reader/table";
import type { PayoutField, PayoutPlan } from "./plan";

export type ReadLine = Parts & {
  line: number;
  callNumber: string;
  amount: Money;
  verdict: Verdict;
  reason: string;
};

const REJECTED =
  /reject|declin|denied|disallow|disapprov|invalid|duplicate|ineligible|\bnot (approved|payable|eligible|accepted)/;
const HELD = /\b(hold|held|pending|unpaid|not paid|await\w*|(in|under) (process|progress|review|query))\b/;

const PAID =
  /approv|paid|settled|pass|accept|process|clear|clos|complet|cancel|\bpart(ly|ial)|\b(ok|done|yes)\b/;

export const statusKey = (status: string): string => excerpt(status).toLowerCase().replace(/\s+/g, " ");

export const isFamiliarStatus = (key: string): boolean =>
  [PAID, REJECTED, HELD].some((words) => words.test(key));

export function verdictOf(status: string, { statuses }: Pick<PayoutPlan, "statuses">): Verdict {
  const key = statusKey(status);
  if (Object.hasOwn(statuses, key)) return statuses[key] ?? "paid";
  if (/\bpart(ly|ial)/.test(key)) return "paid";
  return REJECTED.test(key) ? "rejected" : HELD.test(key) ? "held" : "paid";
}

/** Undoes what a number format does to a call number. One that has lost digits stays as it is, and matches nothing. */
export function readCallNumber(cell: string): string {
  const text = cell.trim().replace(/^'(?=\d)|^="(.*)"$/, "$1");
  if (PLACEHOLDER.test(text)) return "";
  const [, fraction = "", power] = /^[1-9]\.(\d+)E\+(\d\d)$/i.exec(text) ?? [];
  if (power && fraction.length === Number(power)) return `${text[0]}${fraction}`;
  return /^(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.00?)?$/.test(text) ? text.replace(/,|\.0+$/g, "") : text;
}

/** Blank is zero, and null is unreadable. Accounting programs write a debit as `50-` or `50 Dr`. */
export function readMoney(cell: string, mark: DecimalMark): Money | null {
  const text = latinDigits(cell.trim());
  if (text === "" || PLACEHOLDER.test(text) || /^(₹|rs\.?)\s*-$/i.test(text)) return "0.00";
  const [, debit] = /^([\d.,]+) ?(?:-|dr\.?)$/i.exec(text) ?? [];
  const plain = plainAmount(debit ? `-${debit}` : text.replace(/^\+|(?<=\d\.\d\d) ?cr\.?$/i, ""), mark);
  return plain !== null && Big(plain).abs().lt(1e10) ? toMoney(plain) : null;
}

export function cellsOf(
  { cells }: Row,
  { columns }: Pick<PayoutPlan, "columns">,
  field: PayoutField,
): string[] {
  return columns.flatMap((column, index) => (column.field === field ? (cells[index]?.trim() ?? "") : []));
}

function sumOf(row: Row, plan: PayoutPlan, field: PayoutField): Money | null {
  const amounts = plan.columns.flatMap((column, index) => {
    if (column.field !== field) return [];
    const cell = row.cells[index] ?? "";
    const amount = readMoney(cell, plan.decimalMark);
    if (amount !== null) return Big(amount).times(plan.negated.includes(index) ? -1 : 1);
    throw new Refusal(
      "invalid",
      `Line ${row.line} has "${excerpt(cell)}" under ${column.heading}, which is not one clear amount such as 1250${plan.decimalMark}50. Correct the file, or choose another column.`,
    );
  });
  return amounts.length === 0 ? null : toMoney(amounts.reduce((sum, amount) => sum.plus(amount)));
}

export function readWritten(row: Row, plan: PayoutPlan): Written {
  return {
    amount: sumOf(row, plan, "amount") ?? "0.00",
    gst: sumOf(row, plan, "gst"),
    deduction: sumOf(row, plan, "deduction"),
    tds: sumOf(row, plan, "tds"),
  };
}

/** A line that cannot be read stops the file, since leaving it out would lose money unnoticed. */
export function readLine(row: Row, plan: PayoutPlan): ReadLine {
  const callNumber = readCallNumber(cellsOf(row, plan, "callNumber")[0] ?? "");
  const fault = textFault(callNumber, SHORT_TEXT);
  if (fault)
    throw new Refusal("invalid", `Line ${row.line} has the call number "${excerpt(callNumber)}". ${fault}.`);
  const written = readWritten(row, plan);
  const [status = ""] = cellsOf(row, plan, "status");
  const said = verdictOf(status, plan);
  const reasons = cellsOf(row, plan, "reason").filter((cell) => cell !== "" && !PLACEHOLDER.test(cell));
  // A line about no call says what it is for in whichever cell it can.
  const label = callNumber === "" ? row.cells.find((cell) => /\p{L}{3}/u.test(cell)) : undefined;
  const reason = excerpt(reasons.join("; ") || (said === "paid" ? (label ?? "") : status));
  return {
    line: row.line,
    callNumber,
    amount: written.amount,
    reason,
    ...judgeLine(written, said, plan.terms),
  };
}
