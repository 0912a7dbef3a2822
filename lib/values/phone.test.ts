import fc from "fast-check";
import { expect, test } from "vitest";
import { normalisePhone, whatsappLink, withCountryCode } from "./phone";

test.each([
  ["9000000001", "9000000001"],
  ["+91 90000 00001", "9000000001"],
  ["(+91) 90000-00001", "9000000001"],
  ["090000 00001", "9000000001"],
  ["\u202a+91\u00a090000\u201100001\u202c", "9000000001"],
  ["9123400002", "9123400002"],
  ["919123400002", "9123400002"],
  ["0091 98300 12345", "9830012345"],
  ["091-9830012345", "9830012345"],
  ["+9109830012345", "9830012345"],
  ["0091 (0) 98300 12345", "9830012345"],
])("%j is the number %s", (written, phone) => {
  expect(normalisePhone(written)).toBe(phone);
});

test.each([
  "",
  "900000000",
  "91900000001",
  "449000000001",
  "9.19E+11",
  "90000x00001",
  "9000000001/9000000002",
  "+91 9000 0001",
  "0091 9000 0001",
  "00449000000001",
  "9100000000000",
])("%j is not a number", (written) => {
  expect(normalisePhone(written)).toBeNull();
});

test("the country code is added by length, even to a number that begins with 91", () => {
  expect(withCountryCode("9123400002")).toBe("919123400002");
  expect(withCountryCode("919123400002")).toBe("919123400002");
});

test("a WhatsApp link keeps its message as text", () => {
  const link = new URL(whatsappLink("9000000001", "AC & fridge #2\nनमस्ते"));
  expect([link.pathname, link.searchParams.get("text")]).toEqual(["/919000000001", "AC & fridge #2\nनमस्ते"]);
});

test("any ten digits survive any prefix and spacing", () => {
  const survives = fc.property(
    fc.stringMatching(/^\d{10}$/),
    fc.constantFrom("", "0", "91", "+91", "(+91) "),
    fc.constantFrom("", " ", "-", ") "),
    fc.nat(10),
    (phone, prefix, gap, at) => {
      expect(normalisePhone(prefix + phone.slice(0, at) + gap + phone.slice(at))).toBe(phone);
    },
  );
  fc.assert(survives, { seed: 20260403, numRuns: 500 });
});
