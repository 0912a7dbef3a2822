// A bill's arithmetic, the same on a phone and on the server. Whole paise, with no library, keep the phone's load small.

import type { Money } from "@/lib/values/money";
import type { BillingTerms } from "./billing";
import { FIGURES, type Figures, type Line, type Priced, type PricedLine, type Totals } from "./document";

export const paiseOf = (amount: Money): bigint => BigInt(amount.replace(".", ""));

function rupeesOf(paise: bigint): Money {
  const digits = String(paise < 0 ? -paise : paise).padStart(3, "0");
  return `${paise < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

const sum = (terms: bigint[]): bigint => terms.reduce((total, term) => total + term, 0n);

export const add = (amounts: Money[]): Money => rupeesOf(sum(amounts.map(paiseOf)));
export const less = (amount: Money, ...others: Money[]): Money =>
  rupeesOf(paiseOf(amount) - paiseOf(add(others)));
export const smaller = (a: Money, b: Money): Money => (paiseOf(a) < paiseOf(b) ? a : b);

const halfUp = (top: bigint, bottom: bigint): bigint => (2n * top + bottom) / (2n * bottom);

/** Shares out `whole` in proportion. The paise that are left go to the largest remainders, so the shares add up. */
function spread(whole: bigint, weights: bigint[]): bigint[] {
  const all = sum(weights);
  if (all === 0n) return weights;
  const shares = weights.map((weight) => (whole * weight) / all);
  const lucky = weights
    .map((weight, index) => ({ index, remainder: (whole * weight) % all }))
    .sort((a, b) => Number(b.remainder - a.remainder))
    .slice(0, Number(whole - sum(shares)));
  return shares.map((share, index) => (lucky.some((one) => one.index === index) ? share + 1n : share));
}

export function grossOf({ quantity, price }: Pick<Line, "quantity" | "price">): Money {
  return rupeesOf(halfUp(BigInt(Math.round(quantity * 1000)) * paiseOf(price), 1000n));
}

/** A listed price, restated for a document that holds tax in its prices when the list does not, or the other way. */
export function atListPrice(terms: BillingTerms, line: Line, pricesIncludeTax: boolean): Line {
  if (terms.scheme !== "regular" || terms.pricesIncludeTax === pricesIncludeTax) return line;
  const [price, gross] = [paiseOf(line.price), 10_000n + BigInt(Math.round(line.gstRate * 100))];
  return {
    ...line,
    price: rupeesOf(pricesIncludeTax ? halfUp(price * gross, 10_000n) : halfUp(price * 10_000n, gross)),
  };
}

export function eachFigure(value: (figure: keyof Figures) => Money): Figures {
  return Object.fromEntries(FIGURES.map((figure) => [figure, value(figure)])) as Figures;
}

export const addFigures = (rows: Figures[]): Figures =>
  eachFigure((figure) => add(rows.map((row) => row[figure])));

export const withTax = (figures: Figures): Money => add(FIGURES.map((figure) => figures[figure]));

/** Rounds to the rupee, unless the total is given. */
export function totalsOf(lines: Figures[], total?: Money): Totals {
  const figures = addFigures(lines);
  const exact = withTax(figures);
  const rounded = total ?? rupeesOf(halfUp(paiseOf(exact), 100n) * 100n);
  return { ...figures, roundOff: less(rounded, exact), total: rounded };
}

export type Taxing = { pricesIncludeTax: boolean; interState: boolean };

/** Tax is worked out once for each rate, on the sum of its lines, and then spread over them. */
export function taxLines<Row extends { amount: Money; gstRate: number }>(
  rows: Row[],
  { pricesIncludeTax, interState }: Taxing,
): (Row & Figures)[] {
  const taxed = rows.map((row) => ({ ...row, ...eachFigure(() => "0.00") }));
  for (const gstRate of new Set(rows.map((row) => row.gstRate))) {
    const lines = taxed.filter((line) => line.gstRate === gstRate);
    const amounts = lines.map(({ amount }) => paiseOf(amount));
    const rate = BigInt(Math.round(gstRate * 100));
    const taxable = pricesIncludeTax ? halfUp(sum(amounts) * 10_000n, 10_000n + rate) : sum(amounts);
    const half = interState ? 0n : halfUp(taxable * rate, 20_000n);
    const whole = {
      taxable,
      cgst: half,
      sgst: half,
      igst: interState ? halfUp(taxable * rate, 10_000n) : 0n,
    };
    for (const figure of FIGURES) {
      const shares = spread(whole[figure], amounts);
      for (const [index, line] of lines.entries()) line[figure] = rupeesOf(shares[index] ?? 0n);
    }
  }
  return taxed;
}

/** Only a regular seller charges tax. No line's discount may be more than the line. */
export function priceLines(
  seller: Pick<BillingTerms, "scheme" | "state">,
  bill: { lines: Line[]; pricesIncludeTax: boolean; state: string | null },
): Priced & Taxing {
  const isTaxed = seller.scheme === "regular";
  const taxing = {
    pricesIncludeTax: bill.pricesIncludeTax,
    interState: isTaxed && (bill.state ?? seller.state) !== seller.state,
  };
  const rows = bill.lines.map((line) => ({
    ...line,
    gstRate: isTaxed ? line.gstRate : 0,
    amount: line.covered ? "0.00" : less(grossOf(line), line.discount),
  }));
  const lines = taxLines(rows, taxing);
  return { ...taxing, lines, ...totalsOf(lines) };
}

/** What is charged at each rate, lowest first. */
export function byRate(lines: PricedLine[]): (Figures & { gstRate: number })[] {
  const charged = lines.filter(({ covered }) => !covered);
  return [...new Set(charged.map(({ gstRate }) => gstRate))]
    .sort((a, b) => a - b)
    .map((gstRate) => ({ gstRate, ...addFigures(charged.filter((line) => line.gstRate === gstRate)) }));
}
