import fc from "fast-check";

const SEED = 20_261_225;

/** Text that has broken a parser, a query or a database somewhere. */
export const ODD_TEXTS = [
  "",
  " \t\n",
  "a\0b",
  "a\ud800b",
  "\u0085\u001f\u202eİß\u0301\u200b\ufeff\uffff\u2028👩‍👩‍👧",
  "'\"\\%_;--$1\\",
  "__proto__",
  "९८७६५४३२१०",
  "-1",
  "2147483648",
  "999999999",
  "1e999",
  "9999999999.99",
  `1/7${"+1%".repeat(90)}`,
  "1900-01-01",
  "2199-12-31",
  "2199-12",
  "0000-02-30",
  "00000000-0000-0000-0000-000000000000",
  "https://example.com/\0\ud800",
  // These do not compress, so they show whether an index can hold the longest value.
  ...[200, 1000].map((length) =>
    String.fromCodePoint(
      ...fc.sample(fc.integer({ min: 0x4e00, max: 0x9fff }), { seed: SEED, numRuns: length }),
    ),
  ),
  ...fc.sample(fc.string({ unit: "binary", minLength: 1 }), { seed: SEED, numRuns: 1 }),
];

export const ODD_VALUES = [
  ...ODD_TEXTS,
  "1\n".repeat(5000),
  "x".repeat(100_000),
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 31,
  1e308,
  [],
  ["a", "b"],
  { toString: 1, length: 1e9 },
];

/** Unlike `encodeURIComponent`, this passes on a broken character, as the bytes that a careless client would send. */
export const percentEncoded = (text) => text.split("\ud800").map(encodeURIComponent).join("%ED%A0%80");
