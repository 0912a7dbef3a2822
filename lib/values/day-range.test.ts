import { expect, test } from "vitest";
import { clampDayCount, daysAroundToday, namedRanges } from "./day-range";

test("named ranges cross month and year ends", () => {
  expect(namedRanges("2028-03-05")).toEqual({
    Today: { from: "2028-03-05", to: "2028-03-05" },
    Yesterday: { from: "2028-03-04", to: "2028-03-04" },
    "This Week": { from: "2028-02-28", to: "2028-03-05" },
    "This Month": { from: "2028-03-01", to: "2028-03-31" },
    "Last Month": { from: "2028-02-01", to: "2028-02-29" },
    "Last Week": { from: "2028-02-21", to: "2028-02-27" },
  });
  expect(namedRanges("2027-01-31")["Last Month"]).toEqual({ from: "2026-12-01", to: "2026-12-31" });
});

test("day counts are clamped, and a non-number is 0", () => {
  expect(["7", "-3", "123456", "abc", "", "2.9"].map(clampDayCount)).toEqual([7, 0, 99999, 0, 0, 2]);
});

test("a day count includes today and stops at the selectable limits", () => {
  expect(daysAroundToday("2026-04-10", 7, "upTo")).toEqual({ from: "2026-04-04", to: "2026-04-10" });
  expect(daysAroundToday("2026-04-10", 0, "starting")).toEqual({ from: "2026-04-10", to: "2026-04-10" });
  expect(daysAroundToday("2026-04-10", 99999, "upTo").from).toBe("1926-04-10");
  expect(daysAroundToday("2026-04-10", 99999, "starting").to).toBe("2046-04-10");
});
