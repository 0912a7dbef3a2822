import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { addDays, dayIn, daysBetween, formatDay, formatInstant, readDay } from "./day";

afterEach(() => vi.unstubAllEnvs());

test.each(["2026-04-03", " 2026-04-03 ", "2026-04-03T00:00:00.000Z", "2026-04-03T00:00:00+00:00"])(
  "%j is 3 April",
  (text) => {
    expect(readDay(text)).toBe("2026-04-03");
  },
);

test.each([
  ...["", "03/04/2026", "2026-4-3", "2026-02-29", "2026-04-31", "2026-13-01", "2026-00-10"],
  ...["0026-04-03", "2200-01-01", "2026-04-02T18:30:00.000Z", "2026-04-03T00:00:00+05:30"],
])("%j is not a day", (text) => {
  expect(readDay(text)).toBeNull();
});

test("a missing day shows as N/A", () => {
  expect(formatDay(null)).toBe("N/A");
});

describe.each(["Asia/Kolkata", "UTC", "America/Los_Angeles"])("on a machine set to %s", (zone) => {
  test("19:00 UTC on 9 March is 10 March in India", () => {
    vi.stubEnv("TZ", zone);
    const instant = new Date("2026-03-09T19:00:00Z");
    expect(dayIn("Asia/Kolkata", instant)).toBe("2026-03-10");
    expect(dayIn("UTC", instant)).toBe("2026-03-09");
    expect(formatInstant(instant, "Asia/Kolkata")).toBe("10/03/2026 00:30");
  });

  test("a day shows as itself, and counting ignores summer time", () => {
    vi.stubEnv("TZ", zone);
    expect(formatDay(readDay("2026-04-01"))).toBe("01/04/2026");
    expect(daysBetween("2026-03-07", "2026-03-09")).toBe(2);
    expect(addDays("2028-02-28", 1)).toBe("2028-02-29");
  });
});

test("adding days and counting them undo each other, and days sort as text", () => {
  const agrees = fc.property(fc.integer({ min: -40_000, max: 60_000 }), (count) => {
    const day = addDays("2026-04-03", count);
    expect(readDay(`${day}T00:00:00.000Z`)).toBe(day);
    expect(daysBetween("2026-04-03", day)).toBe(count);
    expect(day < "2026-04-03").toBe(count < 0);
  });
  fc.assert(agrees, { seed: 20260403, numRuns: 500 });
});
