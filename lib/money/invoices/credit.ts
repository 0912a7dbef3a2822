// A credit note's arithmetic. It reads only the invoice, so no later price or rate can stand in its way. Safe in the browser.

import type { Priced, PricedLine } from "@/lib/money/billing/document";
import {
  add,
  addFigures,
  eachFigure,
  less,
  smaller,
  type Taxing,
  taxLines,
  totalsOf,
} from "@/lib/money/billing/tax";
import type { Money } from "@/lib/values/money";
import { exact } from "@/lib/values/quantity";

/** `line` counts from 0. `amount` holds tax only if the invoice's prices do. `quantity` is what came back, if any did. */
export type Credit = { line: number; amount: Money; quantity?: number | null };

/** Each line of an invoice, less what its standing notes have credited. */
export function leftToCredit(invoice: Priced, notes: Priced[]): PricedLine[] {
  return invoice.lines.map((line, index) => {
    const credited = notes.flatMap(({ lines }) => lines.filter(({ of }) => of === index));
    const figures = addFigures(credited);
    return {
      ...line,
      ...eachFigure((figure) => less(line[figure], figures[figure])),
      amount: less(line.amount, ...credited.map(({ amount }) => amount)),
      quantity: exact(credited.reduce((left, { quantity }) => left - quantity, line.quantity)),
      of: index,
    };
  });
}

export function wholeCredit(left: PricedLine[]): Credit[] {
  return left.flatMap(({ amount }, line) => (amount === "0.00" ? [] : { line, amount }));
}

/**
 * Works out credits that are each within what is left of their line. The last of a line takes just what is left of its
 * figures, and the last of the invoice what is left of its total, so that all the notes add up to the invoice.
 */
export function priceCredit(
  invoice: Priced & Taxing,
  notes: Priced[],
  credits: Credit[],
): Priced & { isLast: boolean } {
  const left = leftToCredit(invoice, notes);
  const asked = credits.map(({ line, amount, quantity }) => {
    const rest = left[line] as PricedLine;
    return { ...rest, amount, quantity: quantity ?? (amount === rest.amount ? rest.quantity : 0), rest };
  });
  const lines = taxLines(asked, invoice).map(({ rest, ...line }) => ({
    ...line,
    ...eachFigure((figure) =>
      line.amount === rest.amount ? rest[figure] : smaller(line[figure], rest[figure]),
    ),
  }));
  const [amounts, amountsLeft] = [lines, left].map((each) => add(each.map(({ amount }) => amount)));
  const totalLeft = less(invoice.total, ...notes.map(({ total }) => total));
  const isLast = amounts === amountsLeft;
  return {
    lines,
    isLast,
    ...totalsOf(lines, isLast ? totalLeft : smaller(totalsOf(lines).total, totalLeft)),
  };
}
