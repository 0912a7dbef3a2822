import Big from "big.js";
import { expect, test } from "vitest";
import { leftToCredit, priceCredit, wholeCredit } from "@/lib/money/invoices/credit";
import { aLine } from "@/lib/testing/billing";
import { randomCredits, randomLines } from "@/lib/testing/random-bills";
import { Random } from "@/lib/values/random";
import { FIGURES } from "./document";
import { financialYear, formatNumber, patternFault } from "./series";
import { priceLines } from "./tax";

const SELLER = { scheme: "regular", state: "24" };
const line = (price, values) => aLine(price, { discount: "0.00", ...values });
const price = (lines, pricesIncludeTax = false, state = "24", seller = SELLER) =>
  priceLines(seller, { lines, pricesIncludeTax, state });
const figures = ({ taxable, cgst, sgst, igst, roundOff, total }) =>
  [taxable, cgst, sgst, igst, roundOff, total].join(" ");
const sum = (rows, key) => rows.reduce((total, row) => total.plus(row[key]), Big(0)).toFixed(2);

test.each([
  ["62.51 plus 18%", "62.51", false, "24", "62.51 5.63 5.63 0.00 0.23 74.00"],
  ["the same between States", "62.51", false, "29", "62.51 0.00 0.00 11.25 0.24 74.00"],
  ["50 including 18%", "50.00", true, "24", "42.37 3.81 3.81 0.00 0.01 50.00"],
  ["20 including 18%", "20.00", true, "24", "16.95 1.53 1.53 0.00 -0.01 20.00"],
])("%s", (_, amount, includesTax, state, expected) => {
  expect(figures(price([line(amount)], includesTax, state))).toBe(expected);
});

test("a whole discount leaves no tax, a covered line costs nothing, and only a regular seller charges tax", () => {
  expect(figures(price([line("499.99", { discount: "499.99" })], true))).toBe(
    "0.00 0.00 0.00 0.00 0.00 0.00",
  );
  expect(price([line("100.00"), line("900.00", { covered: true })]).total).toBe("118.00");
  expect(figures(price([line("100.50")], false, "29", { ...SELLER, scheme: "composition" }))).toBe(
    "100.50 0.00 0.00 0.00 0.50 101.00",
  );
});

/** The rule as it is worded, in decimals, with no spreading. */
function byTheRule(lines, includesTax, interState) {
  const paisa = (value) => value.round(2, Big.roundHalfUp);
  const rates = [...new Set(lines.map(({ gstRate }) => gstRate))].map((rate) => {
    const charged = lines.filter(({ gstRate, covered }) => gstRate === rate && !covered);
    const net = charged.reduce(
      (total, one) => total.plus(paisa(Big(one.price).times(one.quantity))).minus(one.discount),
      Big(0),
    );
    const taxable = includesTax ? paisa(net.times(100).div(Big(100).plus(rate))) : net;
    const half = interState ? 0 : paisa(taxable.times(rate).div(200));
    return { taxable, cgst: half, sgst: half, igst: interState ? paisa(taxable.times(rate).div(100)) : 0 };
  });
  const sums = Object.fromEntries(FIGURES.map((figure) => [figure, sum(rates, figure)]));
  const exact = FIGURES.reduce((total, figure) => total.plus(sums[figure]), Big(0));
  const total = exact.round(0, Big.roundHalfUp);
  return figures({
    ...sums,
    roundOff: total.minus(exact).toFixed(2).replace("-0.00", "0.00"),
    total: total.toFixed(2),
  });
}

function faultsOf(document) {
  const unequal = FIGURES.filter((figure) => sum(document.lines, figure) !== document[figure]);
  const negative = document.lines.filter(
    (one) => FIGURES.some((figure) => one[figure] < 0) || one.cgst !== one.sgst,
  );
  return [...unequal, ...negative, ...(document.total < 0 ? ["total"] : [])];
}

test("random bills follow the rule, their lines add up, and their credit notes add up to them", () => {
  const random = new Random(19);
  for (let run = 0; run < 1500; run++) {
    const [lines, includesTax, interState] = [randomLines(random), random.chance(0.5), random.chance(0.3)];
    const bill = price(lines, includesTax, interState ? "29" : "24");
    expect([figures(bill), faultsOf(bill)], JSON.stringify(lines)).toEqual([
      byTheRule(lines, includesTax, interState),
      [],
    ]);

    const notes = [];
    for (const credit of [randomCredits, randomCredits, randomCredits, (_, left) => wholeCredit(left)]) {
      const credits = credit(random, leftToCredit(bill, notes));
      if (credits.length > 0) notes.push(priceCredit(bill, notes, credits));
    }
    const credited = Object.fromEntries(
      [...FIGURES, "roundOff", "total"].map((key) => [key, sum(notes, key).replace("-0.00", "0.00")]),
    );
    expect([figures(credited), notes.flatMap(faultsOf)], JSON.stringify(lines)).toEqual([figures(bill), []]);
  }
});

test("a series is named by its financial year, and must suit GST", () => {
  expect(["2026-03-31", "2026-04-01"].map(financialYear)).toEqual([2025, 2026]);
  expect([7, 12_345].map((serial) => formatNumber("INV/{FY}/####", 2026, serial))).toEqual([
    "INV/26-27/0007",
    "INV/26-27/12345",
  ]);
  expect(["####", "A-#/{FY}"].map((pattern) => patternFault(pattern, 1))).toEqual([null, null]);
  for (const pattern of ["INV", "#/#", "/A#", "A B#", "{FY}#", "SERVICES/{FY}/#"])
    expect(patternFault(pattern, 1), pattern).not.toBeNull();
});
