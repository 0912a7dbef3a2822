import fc from "fast-check";
import { expect, test } from "vitest";
import { editPhone, entryOf } from "./phone-entry";

const type = (keys: string, start = entryOf("")) =>
  [...keys].reduce((entry, key) => editPhone(entry, entry.shown + key, entry.shown.length + 1), start);
const replace = (old: string, text: string) => editPhone(entryOf(old), text, text.length);

const RUNS = { seed: 1, numRuns: 2000 };
const number = fc.oneof(fc.stringMatching(/^[1-9]\d{9}$/), fc.stringMatching(/^91\d{8}$/));
const prefix = fc.constantFrom("", "0", "91", "91 ", "+91", "(+91) ", "0091-", "091", "+91 0", "91 0");
const written = fc
  .tuple(prefix, number, fc.constantFrom("", " ", "-"), fc.nat(7))
  .map(([code, phone, gap, at]) => ({
    phone,
    text: code + phone.slice(0, at) + gap + phone.slice(at),
  }));

test.each([
  ["919830012345", "9830012345"],
  ["9198300123", "9198300123"],
  ["919198300123", "9198300123"],
  ["09198300123", "9198300123"],
  ["+91 98300", "98300"],
  ["0091 98300", "98300"],
  ["+9830012345", "9830012345"],
  ["0000000000", "0000000000"],
  ["98a30", "9830"],
])("%j typed key by key shows %s", (keys, shown) => {
  expect(type(keys)).toMatchObject({ shown, overflowed: false });
});

test("any number survives any prefix, typed or put in whole", () => {
  const survives = fc.property(written, ({ phone, text }) => {
    expect(type(text)).toMatchObject({ shown: phone, overflowed: false });
    expect(replace("5555555555", text)).toMatchObject({ shown: phone, overflowed: false });
  });
  fc.assert(survives, RUNS);
});

test("a stray digit anywhere in a whole number changes nothing, and is reported", () => {
  const ignored = fc.property(number, fc.nat(9), fc.nat(10), (phone, digit, at) => {
    const text = phone.slice(0, at) + digit + phone.slice(at);
    expect(editPhone(type(phone), text, at + 1)).toMatchObject({ shown: phone, overflowed: true });
  });
  fc.assert(ignored, RUNS);
});

test.each(["919830012345", "+91 98300 12345", "09830012345"])("a stray digit after %s is ignored", (keys) => {
  expect(type(`${keys}6`)).toMatchObject({ shown: "9830012345", overflowed: true });
});

test.each([
  ["9163012345/9830012345", "9163012345"],
  ["9167012345, 98", "9167012345"],
  ["9163012345 9830012345", "9163012345"],
  ["91630 12345 or 98300 12345", "9163012345"],
  ["919830012345 / 9163012345", "9830012345"],
])("of the two numbers in %j, the first is kept and the second reported", (keys, shown) => {
  expect(type(keys)).toMatchObject({ shown, overflowed: true });
  expect(replace("", keys)).toMatchObject({ shown, overflowed: true });
});

test("Backspace forgets an ignored digit", () => {
  const shortened = editPhone(type("91983001234"), "919830012", 9);
  expect(type("9", shortened)).toMatchObject({ shown: "9198300129", overflowed: false });
});

test("correcting the first digit takes nothing for a code", () => {
  const without = editPhone(entryOf("9009123456"), "009123456", 0);
  expect(without.shown).toBe("009123456");
  expect(editPhone(without, "8009123456", 1).shown).toBe("8009123456");
  expect(editPhone(entryOf("9198300123"), "+9198300123", 1).shown).toBe("9198300123");
});
