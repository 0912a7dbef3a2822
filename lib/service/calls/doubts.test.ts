import { expect, test } from "vitest";
import { callDoubts } from "./doubts";

const TODAY = "2026-04-10";
const doubted = (values, changed = Object.keys(values)) => Object.keys(callDoubts(values, changed, TODAY));

test.each([
  ["visitDate", "2027-04-11", "2027-04-12"],
  ["followUpDate", "2036-04-10", "2062-04-10"],
  ["purchaseDate", TODAY, "2026-04-11"],
  ["collected", "0.00", "-0.01"],
  ["advance", "999999999.99", "1000000000.00"],
])("%s passes at %s and is doubted at %s, but only when changed", (field, plausible, implausible) => {
  expect(doubted({ [field]: "" })).toEqual([]);
  expect(doubted({ [field]: plausible })).toEqual([]);
  expect(doubted({ [field]: implausible })).toEqual([field]);
  expect(doubted({ [field]: implausible }, ["remarks"])).toEqual([]);
});

test("a GD date before the call date is doubted on whichever of the two was changed", () => {
  const values = { callDate: "2026-04-03", gdDate: "2026-04-02" };
  expect(callDoubts(values, ["gdDate"], TODAY)).toEqual({
    gdDate: "GD Date (02/04/2026) is before the Call Date (03/04/2026).",
  });
  expect(doubted(values, ["callDate"])).toEqual(["callDate"]);
  expect(doubted(values, ["remarks"])).toEqual([]);
  expect(doubted({ ...values, gdDate: "2026-04-03" })).toEqual([]);
  expect(doubted({ ...values, gdDate: "" })).toEqual([]);
});
