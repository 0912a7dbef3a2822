import Big from "big.js";
import { expect, test } from "vitest";
import { Random } from "@/lib/values/random";
import { guessTerms } from "./guess-terms";
import { DEDUCTION_WAYS, judgeLine, PLAIN_TERMS, takeApart } from "./terms";

const line = (amount, more = {}) => ({ amount, gst: null, deduction: null, tds: null, ...more });
const NET = { ...PLAIN_TERMS, gstIncluded: true, gstRate: 18, tdsTakenOff: true };

test("₹406 with ₹7 of TDS pays a claim of ₹350", () => {
  const parts = { paid: "350.00", gst: "63.00", tds: "7.00", deduction: "0.00", withheld: "0.00" };
  expect(takeApart(line("406", { tds: "7" }), NET)).toEqual(parts);
  expect(takeApart(line("406", { tds: "7", gst: "63" }), { ...NET, gstRate: 5 })).toEqual(parts);
  expect(takeApart(line("350", { tds: "7", gst: "63" }), PLAIN_TERMS)).toEqual(parts);
});

test("TDS that the file does not state is allowed for, and never reported as TDS", () => {
  expect(takeApart(line("406"), { ...NET, tdsRate: 2 })).toMatchObject({
    paid: "350.00",
    tds: "0.00",
    withheld: "7.00",
  });
});

test.each([
  ["separate", "407"],
  ["beforeGst", "348"],
  ["afterGst", "357"],
])("a deduction of ₹50 (%s) leaves ₹300 of ₹350, and is guessed", (deductions, amount) => {
  const written = line(amount, { tds: "6", deduction: "50" });
  const terms = guessTerms([{ ...written, claimed: "350" }], true);
  expect(terms).toEqual({ ...NET, deductions });
  expect(takeApart(written, terms).paid).toBe("300.00");
});

test("a refused line pays nothing, unless it takes money back", () => {
  expect(judgeLine(line("350"), "rejected", PLAIN_TERMS)).toMatchObject({
    paid: "0.00",
    verdict: "rejected",
  });
  expect(judgeLine(line("-350"), "rejected", PLAIN_TERMS).paid).toBe("-350.00");
  expect(judgeLine(line("0"), "paid", PLAIN_TERMS).verdict).toBe("rejected");
});

test("a rate is guessed from the lines, but not from one overpaid call", () => {
  const samples = [
    { ...line("392"), claimed: "350" },
    { ...line("560"), claimed: "500" },
  ];
  expect(guessTerms(samples, false)).toMatchObject({ gstIncluded: true, gstRate: 12, tdsTakenOff: false });
  expect(guessTerms(samples.slice(1), false)).toEqual(PLAIN_TERMS);
});

test("whatever the terms, a line's parts come back to its amount", () => {
  const random = new Random(15);
  const money = (most) => (random.between(-most / 10, most) / 100).toFixed(2);
  const maybe = (most) => (random.chance(0.5) ? money(most) : null);
  for (let turn = 0; turn < 2000; turn++) {
    const written = { amount: money(500_000), gst: maybe(9000), deduction: maybe(9000), tds: maybe(900) };
    const terms = {
      ...{
        gstIncluded: random.chance(0.5),
        gstRate: random.pick([5, 18, 28]),
        deductions: random.pick(DEDUCTION_WAYS),
      },
      ...{ tdsTakenOff: random.chance(0.5), tdsRate: random.pick([0.75, 1, 2]) },
    };
    const { paid, deduction, gst, tds, withheld } = takeApart(written, terms);
    const again = Big(paid)
      .plus(terms.deductions === "separate" ? deduction : 0)
      .plus(terms.gstIncluded ? gst : 0)
      .minus(terms.tdsTakenOff ? Big(tds).plus(withheld) : 0);
    expect(again.toFixed(2), JSON.stringify([written, terms])).toBe(written.amount);
  }
});
