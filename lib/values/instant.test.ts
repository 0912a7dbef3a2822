import { expect, test } from "vitest";
import { instantAt, readInstant, timeIn } from "./instant";
import { readTypedTime } from "./typed-time";

test.each([
  ["2026-04-03T18:00+05:30", "2026-04-03T12:30:00.000Z"],
  ["2026-04-03T18:00:00+0530", "2026-04-03T12:30:00.000Z"],
  ["2026-04-03 12:30:00.25+00", "2026-04-03T12:30:00.250Z"],
  ["2026-04-03T18:00:00", null],
  ["2026-04-03", null],
  ["2026-02-30T10:00:00Z", null],
  ["2026-04-03T25:00:00Z", null],
])("the instant %s is %s", (text, instant) => expect(readInstant(text)).toBe(instant));

test.each([
  ["Asia/Kolkata", "2026-04-03", "00:15", "2026-04-02T18:45:00.000Z"],
  ["America/New_York", "2026-03-08", "01:30", "2026-03-08T06:30:00.000Z"],
  ["America/New_York", "2026-03-08", "03:30", "2026-03-08T07:30:00.000Z"],
])("in %s, %s at %s is %s", (zone, day, time, instant) => {
  expect(instantAt(day, time, zone)).toBe(instant);
  expect(timeIn(zone, instant)).toBe(time);
});

test("a time is read as people type it", () => {
  const times = {
    "18:30": "18:30",
    1830: "18:30",
    930: "09:30",
    18: "18:00",
    "6.30 PM": "18:30",
    "12am": "00:00",
  };
  for (const [typed, time] of Object.entries(times)) expect(readTypedTime(typed)).toBe(time);
  for (const typed of ["", "24", "18:60", "13pm", "6:3", "noon"]) expect(readTypedTime(typed)).toBeNull();
});
