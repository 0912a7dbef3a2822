import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, formatDay } from "./day";
import { readTypedDay } from "./typed-day";

test("reads every day year first or day first, with or without separators", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 100_000 }), (offset) => {
      const day = addDays("1900-01-01", offset);
      for (const text of [day, formatDay(day)]) {
        expect(readTypedDay(text)).toBe(day);
        expect(readTypedDay(text.replace(/\D/g, ""))).toBe(day);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("takes the day before the month", () => {
  expect(readTypedDay(" 3/4/2026 ")).toBe("2026-04-03");
});

test.each(["", "04/13/2026", "2026-02-30", "3/4/26", "2026-04", "tomorrow"])("refuses %j", (text) => {
  expect(readTypedDay(text)).toBeNull();
});
