import { describe, expect, test } from "vitest";
import { HEADER, ROW } from "@/lib/testing/reading";
import { decodeText } from "./decode";

const utf16 = (text) => Buffer.from(text, "utf16le");
const UNICODE = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": utf16,
  "UTF-16BE": (text) => utf16(text).swap16(),
};
const joined = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

const SHORT = `${HEADER}\n${ROW},`;
// Longer than the 200 KB that the detector reads unless told otherwise.
const LONG = `${HEADER}\n${`${ROW}\n`.repeat(4000)}${ROW},`;
const TITLED = `BM Enterprises\n${SHORT}`;

describe.each(Object.entries(UNICODE))("%s", (_name, encode) => {
  test.each(
    Object.entries({
      "only ASCII": SHORT,
      "one accent": `${SHORT}José`,
      "one rupee sign, far in": `${LONG}₹500\n`,
      "mostly Hindi": `${SHORT}${"मशीन ठंडा नहीं कर रही है ".repeat(200)}`,
      "mostly Bengali": `${SHORT}${"ফ্রিজ ঠান্ডা হচ্ছে না ".repeat(200)}`,
      "mostly digits": `Date,Mobile,Paid\n${"03/04/2026,9000000001,₹500\n".repeat(50)}`,
      "a title that starts as a bitmap does": `${TITLED}शर्मा`,
      "a letter that another program had already lost": `${SHORT}Jos\uFFFD`,
    }),
  )("%s, with a byte order mark and without", (_case, text) => {
    expect(decodeText(encode(text))).toBe(text);
    expect(decodeText(encode(`\uFEFF${text}`))).toBe(text);
  });
});

test.each([
  ["é", 0xe9],
  ["’", 0x92],
  ["–", 0x96],
  ["\u00a0", 0xa0],
  ["½", 0xbd],
  ["€", 0x80],
])("Windows-1252 is known by a single %s, wherever it is", (letter, byte) => {
  for (const before of [SHORT, LONG, TITLED]) {
    for (const after of ["", "x\n"]) {
      expect(decodeText(joined(before, [byte], after))).toBe(before + letter + after);
    }
  }
});

test.each([
  ["UTF-8 cut short inside a letter", joined(SHORT, "\nशर्मा").subarray(0, -1), 3, "UTF-8"],
  ["UTF-8 with a line of Windows-1252", joined(SHORT, "शर्मा\nD", [0x92], "Souza\n"), 3, "UTF-8"],
  ["Windows-1252 with UTF-8 far in", joined("Jos", [0xe9], "\n", LONG, "₹500\n"), 1, "UTF-8"],
  ["Windows-1252 under a UTF-8 mark", joined("\uFEFF", SHORT, [0xe9], "\n"), 2, "UTF-8"],
  ["UTF-16 cut short", utf16(`\uFEFF${SHORT}`).subarray(0, -1), 2, "UTF-16"],
  ["UTF-16 with no mark, cut short", utf16(SHORT).subarray(0, -1), 2, "UTF-16"],
])("%s is refused", (_case, bytes, line, encoding) => {
  expect(() => decodeText(bytes)).toThrow(`Line ${line} has damaged text: it is not ${encoding} `);
});
