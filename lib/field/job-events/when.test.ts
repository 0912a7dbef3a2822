import fc from "fast-check";
import { expect, test } from "vitest";
import { whenItHappened } from "./when";

const HOUR = 3_600_000;
const hours = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value * HOUR]));

// He was given the visit at 8, last had a signal at 9, and sends at 18.
test.each([
  ["a right clock", { clock: 12, skew: 0 }, 0, 12],
  ["a clock that is always a day slow", { clock: -12, skew: 24 }, 24, 12],
  ["a fast clock that the network puts right", { clock: 15, skew: -3 }, 0, 12],
  ["a clock that a flat battery reset", { clock: -988, skew: 0 }, 1000, 12],
  ["a clock put forward a day with no signal", { clock: 36, skew: 0 }, -24, 12],
  ["a request that took five hours", { clock: 12, skew: 0 }, 5, 12],
  ["a reset clock that was put right again", { clock: -988, skew: 0 }, 0, 9],
  ["a time still to come", { clock: 40, skew: 0 }, 0, 18],
  ["a time before the visit was his", { clock: 2, skew: 0, seen: 0 }, 0, 8],
])("%s", (_, time, skewNow, expected) => {
  expect(whenItHappened(hours({ seen: 9, ...time }), hours({ now: 18, given: 8, skewNow })).getTime()).toBe(
    expected * HOUR,
  );
});

test("whatever the phone says, it is never in the future, nor before the visit was given", () => {
  const any = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(fc.record({ clock: any, skew: any, seen: any }), any, (time, skewNow) => {
      const found = whenItHappened(time, { now: 18 * HOUR, given: 8 * HOUR, skewNow }).getTime();
      return found >= 8 * HOUR && found <= 18 * HOUR;
    }),
    { seed: 17 },
  );
});
