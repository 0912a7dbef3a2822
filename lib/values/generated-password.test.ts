import fc from "fast-check";
import { expect, test } from "vitest";
import { generatePassword, isGeneratedPassword } from "./generated-password";

test.each([
  ["ravi das", "9830012345", "Ravi@98#30"],
  [" Om ", "983001", "Om@98#30"],
  ["ravi", "98300", null],
  ["  ", "9830012345", null],
])("%j and %j generate %j", (name, phone, password) => {
  expect(generatePassword(name, phone)).toBe(password);
});

test("whatever is generated is recognised, also after the name or the phone is corrected", () => {
  const names = fc.string({ unit: "binary" }).filter((name) => name.trim() !== "");
  fc.assert(
    fc.property(names, fc.stringMatching(/^\d{10}$/), (name, phone) => {
      const password = generatePassword(name, phone) ?? "";
      expect(isGeneratedPassword(password, { name, phone: null })).toBe(true);
      expect(isGeneratedPassword(password, { name: "Someone Else", phone })).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each(["Blue@11#22", "Ravi@98#30 and more"])("%s is not Ravi's generated password", (password) => {
  expect(isGeneratedPassword(password, { name: "Ravi", phone: "9830012345" })).toBe(false);
});
