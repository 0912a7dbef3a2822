import { expect, test } from "vitest";
import { usualMonth } from "./params";

test.each([
  ["2027-01-05", "2025-04-01", "2026-12"],
  ["2027-01-05", "2026-12-31", "2026-12"],
  ["2027-01-05", "2027-01-01", "2027-01"],
  ["2027-01-05", "2027-04-01", "2027-01"],
])("on %s, with billing from %s, the month shown is %s", (today, startDay, month) => {
  expect(usualMonth(today, startDay)).toBe(month);
});
