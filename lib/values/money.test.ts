import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluateMoney, sumMoney, toMoney } from "./money";
import { formatRupees } from "./rupees";

const seeded = { seed: 20260403, numRuns: 500 };

/** Whole paise as money text, worked out without the code under test. */
function fromPaise(paise) {
  const digits = (paise < 0n ? -paise : paise).toString().padStart(3, "0");
  return `${paise < 0n ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

const paise = fc.bigInt({ min: -99_999_999_999n, max: 99_999_999_999n });

describe("a money field", () => {
  test.each([
    ["500+250*2", "1000.00"],
    ["1000+18%", "1180.00"],
    ["1000-10%", "900.00"],
    ["1000*10%", "100.00"],
    ["₹1,25,000", "125000.00"],
    ["Rs. 500", "500.00"],
    ["Rs.500", "500.00"],
    ["रु. 500", "500.00"],
    ["500/-", "500.00"],
    ["500/- + 250/-", "750.00"],
    ["500/- only", "500.00"],
    ["Rs. 500/- - Rs. 100/-", "400.00"],
    ["1003.5*5/100", "50.18"],
    ["1,250,000.5", "1250000.50"],
    ["(500+250)*2", "1500.00"],
    ["1/3*3", "1.00"],
    ["0.1+0.2", "0.30"],
    ["1.005", "1.01"],
    ["-1.005", "-1.01"],
    ["-0.001", "0.00"],
    ["500−100", "400.00"],
    ["500/-2", "-250.00"],
    [".5", "0.50"],
    [1250.5, "1250.50"],
    [1e-7, "0.00"],
  ])("reads %j as %s", (typed, amount) => {
    expect(evaluateMoney(typed)).toEqual({ amount });
  });

  test.each([
    ...["5/0", "2**3", "(4+", "12x3", "10%", "", "abc", "4)", "1 000", "1,5", "1.2.3", "Rs ."],
    ...["5k", "2 lakh", "1e5", "9.19E+11", "2²", "५००", "alert(1)+", "(".repeat(5000), Number.NaN],
  ])("refuses %j", (typed) => {
    expect(evaluateMoney(typed)).toEqual({ error: "Invalid expression" });
  });

  test("refuses an amount too large to store, also when only rounding makes it so", () => {
    expect(evaluateMoney("9999999999.99")).toEqual({ amount: "9999999999.99" });
    for (const typed of ["9999999999.995", "-10000000000", 1e21]) {
      expect(evaluateMoney(typed)).toEqual({ error: "Must be less than ₹1,000 crore" });
    }
  });

  test("reads back any amount as it is stored or shown", () => {
    const readsBack = fc.property(paise.map(fromPaise), (amount) => {
      expect(evaluateMoney(amount)).toEqual({ amount });
      expect(evaluateMoney(formatRupees(amount))).toEqual({ amount });
    });
    fc.assert(readsBack, seeded);
  });

  test("agrees with whole-number arithmetic on paise", () => {
    const small = fc.bigInt({ min: 0n, max: 9_999_999n });
    const agrees = fc.property(small, small, fc.bigInt({ min: 1n, max: 99n }), (a, b, n) => {
      const [left, right] = [fromPaise(a), fromPaise(b)];
      expect(evaluateMoney(`${left}-${right}*${n}`)).toEqual({ amount: fromPaise(a - b * n) });
      expect(evaluateMoney(`${left}/${n}`)).toEqual({ amount: fromPaise((2n * a + n) / (2n * n)) });
      expect(evaluateMoney(`${left}+${n}%`)).toEqual({ amount: fromPaise((a * (100n + n) + 50n) / 100n) });
    });
    fc.assert(agrees, seeded);
  });

  test("never joins two numbers by dropping what stands between them", () => {
    const between = fc.string({ unit: fc.constantFrom(..."abx ₹_=^#"), minLength: 1 });
    const refuses = fc.property(fc.nat(9999), between, fc.nat(9999), (a, gap, b) => {
      expect(evaluateMoney(`${a}${gap}${b}`)).toEqual({ error: "Invalid expression" });
    });
    fc.assert(refuses, seeded);
  });

  test("answers anything typed with an amount or an error", () => {
    const typed = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..."019.,+-*/()% e") }),
    );
    const answers = fc.property(typed, (text) => {
      const result = evaluateMoney(text);
      expect(result.amount ?? result.error).toMatch(/^(-?\d+\.\d\d|Invalid expression|Must be less.*)$/);
    });
    fc.assert(answers, { ...seeded, numRuns: 3000 });
  });
});

test("rounding is half away from zero, with no negative zero", () => {
  expect(["2.675", "-2.675", "-0.004", 7].map(toMoney)).toEqual(["2.68", "-2.68", "0.00", "7.00"]);
});

test("an empty term counts as 0, and a sum of empty terms is empty", () => {
  expect(sumMoney(["0.10", null, "0.20"], ["1.00"])).toBe("-0.70");
  expect(sumMoney([null], ["0.00"])).toBe("0.00");
  expect(sumMoney([null, null], [null])).toBeNull();
});

test("rupees are grouped in lakhs and crores", () => {
  expect(["1234567.50", "-900.00"].map(formatRupees)).toEqual(["₹12,34,567.50", "-₹900.00"]);
});

test("a long chain of percentages is worked out, although its exact value has hundreds of digits", () => {
  expect(evaluateMoney(`700/7${"+1%".repeat(90)}`)).toEqual({ amount: "244.86" });
});
