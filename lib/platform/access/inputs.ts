import { z } from "zod";
import { readDay } from "@/lib/values/day";
import { readInstant } from "@/lib/values/instant";
import { evaluateMoney } from "@/lib/values/money";
import { normalisePhone } from "@/lib/values/phone";
import { PINCODE_MESSAGE, readPincode } from "@/lib/values/pincode";
import { QUANTITY_MESSAGE, readQuantity } from "@/lib/values/quantity";
import { cleanText, REQUIRED, textFault, tooLong } from "@/lib/values/text";

// Schemas keep their inferred types: operations derive their input types from them.

const blankToNull = (value: unknown): unknown =>
  typeof value === "string" && value.trim() === "" ? null : value;

const expected =
  (what: string) =>
  ({ input }: { input: unknown }): string =>
    input === undefined || input === null ? REQUIRED : `Must be ${what}`;

/** Reads a value with one of the pure readers, which return null for what they cannot accept. */
function readWith<Value>(read: (text: string) => Value | null, message: string) {
  return (value: string | number, context: z.RefinementCtx): Value => {
    const result = read(String(value));
    if (result === null) context.addIssue(String(value).trim() === "" ? REQUIRED : message);
    return result ?? z.NEVER;
  };
}

const LONGEST_TYPED_VALUE = 300;

const typedValue = (what: string) =>
  z.string({ error: expected(what) }).max(LONGEST_TYPED_VALUE, `Must be ${what}`);

const textOrNumber = (what: string) => z.union([typedValue(what), z.number()], { error: expected(what) });

/** Text that is used exactly as sent and never stored as it is, such as a password or a signature. */
export function rawInput(whenMissing?: string, maxLength = 1000) {
  return z.string(whenMissing).max(maxLength, tooLong(maxLength));
}

/** A key from an address. One that is too long becomes one that finds nothing. */
export const lookupKeyInput = rawInput().catch("");

export function recordInput<Key extends z.ZodType<string, string>, Value extends z.ZodType>(
  key: Key,
  value: Value,
  maxProperties: number,
) {
  return z
    .record(key, value)
    .refine(
      (record) => Object.keys(record).length <= maxProperties,
      `Must have at most ${maxProperties} entries`,
    )
    .meta({ maxProperties });
}

/** Blank and null both mean "empty". A missing key is left to `.optional()` or `.partial()`. */
export function orEmpty<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess<unknown, z.ZodNullable<Schema>, z.input<Schema> | null>(blankToNull, schema.nullable());
}

export const idInput = textOrNumber("an id").transform(
  readWith((text) => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : null), "Must be an id"),
);

export function wholeNumberInput(min: number, max: number) {
  const inRange = (text: string): number | null =>
    /^\d{1,15}$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : null;
  return textOrNumber("a whole number").transform(
    readWith(inRange, `Must be a whole number from ${min} to ${max}`),
  );
}

export const pageInput = wholeNumberInput(1, 10_000_000).default(1);

export function textInput(maxLength: number) {
  const cleaned = z.string().overwrite(cleanText).max(maxLength, tooLong(maxLength));
  // Larger numbers lose digits in JSON, so only safe integers may stand for text.
  return z.union([cleaned, z.int()], { error: expected("text") }).transform((value, context) => {
    const text = String(value);
    const fault = text === "" ? REQUIRED : textFault(text, maxLength);
    if (fault) context.addIssue(fault);
    return text;
  });
}

export const dayInput = typedValue("a date").transform(
  readWith(readDay, "Must be a date such as 2026-04-03"),
);

const NOT_A_MONTH = "Must be a month such as 2026-04";

export const monthInput = rawInput(NOT_A_MONTH).refine(
  (month) => readDay(`${month}-01`) !== null,
  NOT_A_MONTH,
);

export const instantInput = typedValue("a date and time").transform(
  readWith(readInstant, "Must be a date and time with its zone, such as 2026-04-03T18:00:00+05:30"),
);

export const pincodeInput = textOrNumber("a pincode").transform(readWith(readPincode, PINCODE_MESSAGE));

export const quantityInput = textOrNumber("a quantity").transform(readWith(readQuantity, QUANTITY_MESSAGE));

export const moneyInput = textOrNumber("an amount").transform((value, context) => {
  const result = evaluateMoney(value);
  if ("error" in result) context.addIssue(result.error);
  return "amount" in result ? result.amount : z.NEVER;
});

export const amountInput = moneyInput.refine((amount) => Number(amount) >= 0, "Must not be negative");

export const hsnInput = textInput(20).refine((hsn) => /^(\d\d){2,4}$/.test(hsn), "Must be 4, 6 or 8 digits");

export const gstRateInput = textInput(20)
  .or(z.number().transform(String))
  .refine((text) => /^\d{1,2}(\.\d{1,2})? ?%?$/.test(text), "Must be a percentage such as 18")
  .transform(Number.parseFloat);

export function phoneInput(message: string) {
  return textOrNumber("a phone number").transform(readWith(normalisePhone, message));
}

export const byId = z.object({ id: idInput });
