import { expect, test } from "vitest";
import { moneyDoubts } from "./money-doubts";
import { meaningsOf } from "./payment-meanings";

const doubted = (amount, typed, loaded) =>
  Object.keys(moneyDoubts(amount, { collected: typed }, { collected: loaded }));

test.each([
  [null, "", "3500.00", ["collected"]],
  [null, "0.00", "3500.00", ["collected"]],
  [null, "100.00", "3500.00", []],
  [null, "", "", []],
  ["6000.00", "5500.00", "5500.00", ["actualReceive"]],
  ["500.00", "", "", ["actualReceive"]],
  ["5500.00", "5500.00", "5500.00", []],
  ["0.80", "0.70", "0.10", []],
  ["3500.01", "3000.00", "500.00", ["actualReceive"]],
])("an amount of %s, with %j typed over %j, doubts %j", (amount, typed, loaded, fields) => {
  expect(doubted(amount, typed, loaded)).toEqual(fields);
});

test("a correction names each payment that it changes", () => {
  const payments = [
    ["500.00", "Ravi"],
    ["2000.00", "Imran"],
    ["0.00", "Sunil"],
    ["1000.00", "Imran"],
  ].map(([amount, takenByName]) => ({ amount, takenByName, method: "cash", day: "2026-04-03" }));
  const effectOf = (typed) =>
    meaningsOf({ loaded: "3500.00", typed, now: { payments, total: "3500.00" } }).at(-1).effect;
  const of = (amount, name) => `The payment of ₹${amount}.00 (Cash · ${name} · 03/04/2026)`;

  expect(effectOf("4000.00")).toBe(`${of("1,000", "Imran")} becomes ₹1,500.00.`);
  expect(effectOf("2500.00")).toBe(`${of("1,000", "Imran")} is reversed.`);
  expect(effectOf("100.00")).toBe(
    `${of("1,000", "Imran")} is reversed. ${of("2,000", "Imran")} is reversed. ${of("500", "Ravi")} becomes ₹100.00.`,
  );
});
