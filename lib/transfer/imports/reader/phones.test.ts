import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { one } from "@/lib/testing/reading";
import { readPhones } from "./phones";

describe("phones", () => {
  test.each([
    ["0091 90000 00001", null],
    ["00 91-9000000001", null],
    ["009000000001", null],
    ["Mob: 9000000001", null],
    ["9000000001 (son)", "Contact Number: 9000000001 (son)"],
    ["Ravi - +91 90000 00001", "Contact Number: Ravi - +91 90000 00001"],
    ["9000000001 (after 5 pm)", "Contact Number: 9000000001 (after 5 pm)"],
    ["9000000001 बेटा", "Contact Number: 9000000001 बेटा"],
    ["9000000001 (wife 9000000002)", "Contact Number: 9000000001 (wife 9000000002)"],
    ["9000000001 or 9000000002", "Other number: 9000000002"],
  ])("%s", async (Mobile, remarks) =>
    expect((await one({ Mobile })).values).toMatchObject({ contactNumber: "9000000001", remarks }),
  );

  test.each([
    "0044 7911 123456",
    "0065 9000 0001",
    "0091 9000 0001",
    "900000001 (son)",
    "90000O0001",
    "ask son",
  ])("%s is rejected", async (Mobile) => expect((await one({ Mobile })).rejection.column).toBe("Mobile"));

  test("no prefix or note changes the number", () => {
    const prefix = fc.constantFrom("", "0", "91", "+91 ", "0091", "0091-", "00 91 ");
    const note = fc.stringMatching(/^( \([a-z]{1,8}\)|( | - |\/)[a-z]{1,8})?$/);
    fc.assert(
      fc.property(prefix, fc.integer({ min: 6e9, max: 1e10 - 1 }), note, (before, phone, after) => {
        expect(readPhones(`${before}${phone}${after}`)?.first).toBe(String(phone));
      }),
      { seed: 14, numRuns: 500 },
    );
  });
});

describe("an alternate number", () => {
  test.each([
    ["", "9000000002", "9000000002", null],
    ["N/A", "9000000002 / 9000000003", "9000000002", "Other number: 9000000003"],
    ["9000000001", "9000000002", "9000000001", "Other number: 9000000002"],
    ["9000000001", "9000000002 (son)", "9000000001", "Other number: 9000000002 (son)"],
    ["9000000001", "2567 8901", "9000000001", "Other number: 2567 8901"],
    ["9000000001", "+91 9000000001", "9000000001", null],
    ["9000000001", "NA", "9000000001", null],
  ])("beside the mobile '%s', %s", async (Mobile, alternate, contactNumber, remarks) =>
    expect((await one({ Mobile, "Alternate No": alternate })).values).toMatchObject({
      contactNumber,
      remarks,
    }),
  );

  test("does not hide a mistyped mobile", async () => {
    expect((await one({ Mobile: "900000001", "Alt Mobile": "9000000002" })).rejection.column).toBe("Mobile");
  });
});

test.each([
  ["Call Number", "'0045120", { callNumber: "0045120" }],
  ["IDU Serial No", "'00AB12'", { indoorSerial: "00AB12" }],
  ["Call Date", "'25/04/2026 10:30 AM", { callDate: "2026-04-25" }],
  ["NPS", "'-1,250.50", { nps: "-1250.50" }],
  ["Customer Name", "'Tis", { customerName: "'Tis" }],
  ["Remarks", "'90s model", { remarks: "'90s model" }],
  ["Remarks", "'E4'", { remarks: "'E4'" }],
])("the apostrophe in the %s %s", async (heading, text, values) =>
  expect((await one({ [heading]: text })).values).toMatchObject(values),
);
