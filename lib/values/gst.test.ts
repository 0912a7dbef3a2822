import { expect, test } from "vitest";
import { checkCharacter, cleanGstin, gstinFault, readState, stateOfGstin, stateTaxName } from "./gst";
import { upiLink } from "./upi";

const VALID = ["24AAQCA8719H1ZC", "29AABCR1718E1ZL", "33AAAAR6720M1ZG"];

test("a GSTIN passes with its check character, and with no one character changed", () => {
  expect(VALID.map(gstinFault)).toEqual([null, null, null]);
  const alphabet = Array.from({ length: 36 }, (_, value) => value.toString(36).toUpperCase());
  const slips = VALID.flatMap((gstin) =>
    [...gstin].flatMap((own, at) =>
      alphabet
        .filter((other) => other !== own)
        .map((other) => gstin.slice(0, at) + other + gstin.slice(at + 1)),
    ),
  );
  expect(slips.filter((slip) => !gstinFault(slip))).toEqual([]);
  expect(cleanGstin(" 24 aaqca-8719h1zc\u200b")).toBe(VALID[0]);
  expect(gstinFault("24AAQCA8719H1Z")).toBe("A GSTIN has 15 characters, and this has 14");
});

test("States run to 38 and 97, and the two old codes lead to their new ones", () => {
  const inState = (code) => `${code}AAQCA8719H1Z${checkCharacter(`${code}AAQCA8719H1Z`)}`;
  expect(["38", "97", "39", "00"].map((code) => gstinFault(inState(code)))).toEqual([
    null,
    null,
    "No State has the code 39",
    "No State has the code 00",
  ]);
  expect(["25", "28"].map((code) => stateOfGstin(inState(code)))).toEqual(["26", "37"]);
  expect(["7", "19-West Bengal", "jammu & kashmir", "19-Kerala", "190", "Bengal"].map(readState)).toEqual([
    "07",
    "19",
    "01",
    null,
    null,
    null,
  ]);
  expect(["04", "07"].map(stateTaxName)).toEqual(["UTGST", "SGST"]);
});

test("a UPI link keeps its @, writes a space as %20, and lets no name add a field", () => {
  expect(
    upiLink({ upiId: "cool.care@okbank", legalName: "Cool & Care&am=1" }, "74.00", `INV/1 ${"x".repeat(60)}`),
  ).toBe(
    `upi://pay?pa=cool.care@okbank&pn=Cool%20%26%20Care%26am%3D1&am=74.00&cu=INR&tn=INV%2F1%20${"x".repeat(44)}`,
  );
});
