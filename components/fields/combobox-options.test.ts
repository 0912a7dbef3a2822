import { expect, test } from "vitest";
import { certainMatch, matching } from "./combobox-options";

const optionsOf = (...labels: string[]) => labels.map((label, value) => ({ value, label }));
const PRODUCTS = optionsOf("Split AC", "AC Stand", "AC", "Fridge");

test("the exact name comes first, then those that start with the text", () => {
  expect(matching(PRODUCTS, "ac").map(({ label }) => label)).toEqual(["AC", "AC Stand", "Split AC"]);
  expect(matching(PRODUCTS, " ")).toEqual(PRODUCTS);
});

test("runs of spaces do not hide a name", () => {
  expect(matching(PRODUCTS, " split   ac ")).toMatchObject([{ label: "Split AC" }]);
});

test("an alias matches from its start", () => {
  const months = [
    { value: 11, label: "November 2026", aliases: ["11/2026"] },
    { value: 1, label: "January 2026", aliases: ["1/2026"] },
  ];
  expect(matching(months, "1/2026")).toMatchObject([{ value: 1 }]);
});

test("a match is certain only without a rival", () => {
  const certain = (text: string) => certainMatch(PRODUCTS, text)?.label;
  expect(["ac", "fri", "a", "oven"].map(certain)).toEqual(["AC", "Fridge", undefined, undefined]);
  expect(certainMatch(optionsOf("Ravi Das", "Ravi Das"), "ravi das")).toBeUndefined();
  expect(certainMatch(optionsOf("Ravi Das"), "")).toBeUndefined();
});
