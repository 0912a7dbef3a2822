import type { PricedLine } from "@/lib/money/billing/document";
import { paiseOf } from "@/lib/money/billing/tax";
import type { Credit } from "@/lib/money/invoices/credit";
import type { Problem } from "@/lib/platform/access/refusal";
import { readAmount } from "./editor/draft";

export type TypedCredit = { amount: string; quantity: string };
type Asked = TypedCredit & { line: number };

/** The lines that something was typed for. Nothing, or 0, leaves a line as it is. */
export function askedCredits(typed: TypedCredit[]): Asked[] {
  return typed.flatMap((credit, line) =>
    credit.quantity.trim() === "" && readAmount(credit.amount || "0") === "0.00" ? [] : { ...credit, line },
  );
}

/** Null while any cannot be read or is more than is left, since a total without it would mislead. */
export function readCredits(asked: Asked[], left: PricedLine[]): Credit[] | null {
  const credits = asked.flatMap(({ line, amount: typed }) => {
    const amount = readAmount(typed);
    return amount && paiseOf(amount) <= paiseOf(left[line]?.amount ?? "0.00") ? { line, amount } : [];
  });
  return credits.length === asked.length ? credits : null;
}

/** The server counts only the lines that it was sent, and the form counts all of the invoice's. */
export function placeOnLines(problem: Problem, asked: Asked[], firstOpen: number): Problem {
  const onForm = (path: string): string =>
    path === "lines"
      ? `lines.${firstOpen}.amount`
      : path.replace(/(?<=^lines\.)\d+/, (at) => String(asked[Number(at)]?.line));
  const paths =
    problem.paths &&
    Object.fromEntries(Object.entries(problem.paths).map(([path, text]) => [onForm(path), text]));
  return { ...problem, paths };
}
