import { expect, test } from "vitest";
import { cleanText, countOf, textFault } from "./text";

test("text is trimmed, with one kind of line end", () => {
  expect(cleanText(" पहला\r\nsecond\rthird \n")).toBe("पहला\nsecond\nthird");
});

test("text that could not be stored is named, and emoji are not", () => {
  expect(textFault("ঠান্ডা 🧊", 20)).toBeNull();
  expect(textFault("abcd", 3)).toBe("Must be at most 3 characters");
  expect(textFault("a\0b", 20)).toMatch(/NUL/);
  expect(textFault("🧊".slice(0, 1), 20)).toMatch(/broken/);
});

test("counts are grouped the Indian way and agree with their noun", () => {
  expect([0, 1, 100_000].map((count) => countOf(count, "call"))).toEqual([
    "0 calls",
    "1 call",
    "1,00,000 calls",
  ]);
});
