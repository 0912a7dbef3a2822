import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { csvOf } from "@/lib/testing/import-files";
import { HEADER, one, ROW, read, serial, valuesOf, workbookOf } from "@/lib/testing/reading";
import { dayIn } from "@/lib/values/day";
import { readDate, readDeadline } from "./dates";

const ZONE = "Asia/Kolkata";
const both = (text) => [readDate(text, "dayFirst", ZONE), readDeadline(text, "dayFirst", ZONE)];
const inIndia = (time) => new Date(`${time}+05:30`).toISOString();

describe("dates with times", () => {
  test.each([
    "25-APR-26 10.30.00.000000 AM",
    "25-APR-26 10.30.00.000000000 AM +05:30",
    "25-APR-26 10.30.00.000000 AM ASIA/KOLKATA",
    "25/04/2026 10:30 hrs",
    "25/04/2026 1030 Hrs.",
    "25.04.2026 10.30",
    "25/04/2026, 10:30:00\u202fam",
    "25-04-2026 10:30 (IST)",
    "25/04/2026 08:00-10:30",
    "25/04/2026 9 AM to 10:30 AM",
    "Apr 25 2026 10:30AM",
    "Apr 25 2026 10:30:00:000AM",
    "2026-04-25 10:30:00.0000000 +05:30",
    "2026-04-25 10:30:00+05:30",
    "2026-04-25 10:00:00+05",
    "2026-04-24 21:00-08:00",
    "2026-04-25 10:30:00 +0530 IST",
    "2026-04-25 05:00:00 UTC",
    "2026-04-25T10:30+05:30[Asia/Kolkata]",
    "2026-04-25-10.30.00.000000",
    "20260425T050000Z",
    "20260425103000",
    "25/Apr/2026:10:30:00 +0530",
    "Sat Apr 25 10:30:00 IST 2026",
    "Fri Apr 24 22:00:00 PDT 2026",
    "Sat Apr 25 10:30:00 2026 +0530",
    "Sat Apr 25 2026 10:30:00 GMT+0530 (India Standard Time)",
    "Sat, 25 Apr 2026 05:00:00 GMT",
    "Saturday, April 25, 2026 at 10:30 a.m.",
    "25th of April 2026 (Sat) 10:30",
    "10:30 AM, 25 Apr 2026",
    "46137.4375",
  ])("%s", (text) => expect(both(text)).toEqual(["2026-04-25", inIndia("2026-04-25T10:30")]));

  test.each([
    ["25/04/2026 10 AM", "10:00"],
    ["25 Apr 26 5pm", "17:00"],
    ["25/04/2026 12:15 AM", "00:15"],
    ["25/04/2026 12 PM", "12:00"],
    ["25/04/2026 17:00 PM", "17:00"],
    ["25/04/2026", "23:59"],
    ["25.04.26", "23:59"],
    ["2026-04-25 00:00:00", "23:59"],
  ])("%s is due at %s", (text, time) =>
    expect(both(text)).toEqual(["2026-04-25", inIndia(`2026-04-25T${time}`)]),
  );

  test.each([
    "10:30",
    "25/04 10:30",
    "25/04/2026 10:30 XYZ",
    "25/04/2026 10:30 +19:00",
    "25/04/2026 9:00 Asia/Pune",
  ])("%s is neither a day nor a deadline", (text) => expect(both(text)).toEqual([null, null]));

  test("any moment comes back from the ways that JavaScript prints it", () => {
    const printers = [
      (date) => date.toISOString(),
      (date) => date.toUTCString(),
      (date) => date.toString(),
      (date) => date.toLocaleString("en-IN", { timeZone: ZONE }),
      (date) => date.toLocaleString("en-IN", { timeZone: ZONE, dateStyle: "full", timeStyle: "long" }),
    ];
    fc.assert(
      fc.property(fc.integer({ min: 1e9, max: 2e9 }), fc.constantFrom(...printers), (seconds, print) => {
        const date = new Date(seconds * 1000);
        expect(both(print(date))).toEqual([dayIn(ZONE, date), date.toISOString()]);
      }),
      { seed: 14, numRuns: 300 },
    );
  });

  test("no run of a date's pieces throws", () => {
    const pieces = [
      "25/04/2026",
      "Apr 25",
      " ",
      "T",
      "10",
      "24:00",
      ":",
      "99",
      "PM",
      "+05",
      "-",
      "IST",
      "abc/def",
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => void both(parts.join(""))),
      { seed: 14, numRuns: 1000 },
    );
  });
});

describe("Due by and Pincode", () => {
  test.each(["Promise Date", "SLA Due", "Due Date", "Target Date & Time"])(
    "%s is Due by",
    async (heading) => {
      expect((await one({ [heading]: "02/03/2026 17:00" })).values).toMatchObject({
        dueAt: inIndia("2026-03-02T17:00"),
        visitDate: null,
      });
    },
  );

  test("a date cell keeps its time", async () => {
    const cell = (time) => ({ t: "n", v: serial(`2026-03-02T${time}Z`), z: "dd/mm/yyyy" });
    const rows = ["08:20", "00:00"].map((time) => [...ROW.split(",").with(1, cell(time)), cell(time)]);
    expect(await valuesOf(workbookOf({ Calls: [[...HEADER.split(","), "SLA Due"], ...rows] }))).toMatchObject(
      [
        { callDate: "2026-03-02", dueAt: inIndia("2026-03-02T08:20") },
        { callDate: "2026-03-02", dueAt: inIndia("2026-03-02T23:59") },
      ],
    );
  });

  test("a due time can prove the file's date order", async () => {
    const { rows } = await read(csvOf({ "Call Date": "04/12/2026", "SLA Due": "04/13/2026 5:00 PM" }));
    expect(rows[0].values).toMatchObject({ callDate: "2026-04-12", dueAt: inIndia("2026-04-13T17:00") });
  });

  test.each(["411028", "411 028", "4,11,028", "411028.0", "'411028"])("%s is a pincode", async (text) =>
    expect((await one({ "Postal Code": text })).values.pincode).toBe("411028"),
  );

  test.each(["4110", "02/03/2026 25:00", "x".repeat(300)])(
    "an unreadable one loses no call",
    async (text) => {
      expect(await one({ Pin: text, "Due by": text })).toMatchObject({
        values: { pincode: null, dueAt: null },
        warnings: [
          expect.stringMatching(/^Pincode .* left out/),
          expect.stringMatching(/^Due by .* left out/),
        ],
      });
    },
  );
});
