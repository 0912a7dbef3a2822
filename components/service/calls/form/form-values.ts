import { type Reading, readBy } from "@/components/form/rules";
import type { Rules } from "@/components/form/use-form";
import type { ActualKind, FieldValue } from "@/lib/service/calls/call";
import {
  ALL_FIELDS,
  type CallField,
  fieldInfo,
  isWritable,
  type WritableField,
} from "@/lib/service/calls/fields";
import { CONTACT_NUMBER_MESSAGE, futureDateErrors, WHATSAPP_NUMBER_MESSAGE } from "@/lib/service/calls/rules";
import type { Day } from "@/lib/values/day";
import { readInstant } from "@/lib/values/instant";
import { evaluateMoney } from "@/lib/values/money";
import { PINCODE_MESSAGE, readPincode } from "@/lib/values/pincode";
import { cleanText, REQUIRED, textFault } from "@/lib/values/text";
import { INVALID_DAY, readTypedDay } from "@/lib/values/typed-day";
import { INVALID_INSTANT } from "@/lib/values/typed-time";

/** TAT is left to the server, which counts it from the call date. */
export type FormField = Exclude<WritableField, "tat">;

/**
 * Every field as the text in its control: a master is its id, and empty is "". `actualKind` is empty until the user
 * himself says what the present Actual Receive is.
 */
export type FormValues = Record<FormField, string> & { actualKind: ActualKind | "" };

export const FORM_FIELDS = ALL_FIELDS.filter(
  (field): field is FormField => isWritable(field) && field !== "tat",
);

export function toFormValues(call: Partial<Record<CallField, FieldValue>>): FormValues {
  const texts = FORM_FIELDS.map((field) => [field, String(call[field] ?? "")]);
  return { ...Object.fromEntries(texts), actualKind: "" };
}

export function pick(values: FormValues, fields: FormField[]): Partial<FormValues> {
  return Object.fromEntries(fields.map((field) => [field, values[field]]));
}

export function isRequired(field: FormField, isNew: boolean): boolean {
  return fieldInfo(field).required === true || (isNew && field === "callNumber");
}

export function readField(field: FormField, typed: string): Reading {
  const text = cleanText(typed);
  const info = fieldInfo(field);
  if (text === "") return { text };
  switch (info.kind) {
    case "money": {
      const result = evaluateMoney(text);
      return "amount" in result ? { text: result.amount } : { text, error: result.error };
    }
    case "day": {
      const day = readTypedDay(text);
      return day ? { text: day } : { text, error: INVALID_DAY };
    }
    case "instant": {
      const instant = readInstant(text);
      return instant ? { text: instant } : { text, error: INVALID_INSTANT };
    }
    case "pincode": {
      const pincode = readPincode(text);
      return pincode ? { text: pincode } : { text, error: PINCODE_MESSAGE };
    }
    case "phone": {
      const error = field === "contactNumber" ? CONTACT_NUMBER_MESSAGE : WHATSAPP_NUMBER_MESSAGE;
      return /^\d{10}$/.test(text) ? { text } : { text, error };
    }
    case "text":
      return { text, error: textFault(text, info.maxLength) ?? undefined };
    default:
      return { text };
  }
}

export function changedFields(values: FormValues, loaded: FormValues): FormField[] {
  return FORM_FIELDS.filter(
    (field) => values[field] !== loaded[field] && readField(field, values[field]).text !== loaded[field],
  );
}

/** Only `fields` are checked, so that an edit is not held up by an old value that it leaves alone. */
export function rulesFor(fields: FormField[], isNew: boolean, today: Day): Rules<FormValues> {
  function check(field: FormField, typed: string): Reading {
    const { text, error } = readField(field, typed);
    const missing = text === "" && isRequired(field, isNew) ? REQUIRED : undefined;
    return { text, error: error ?? missing ?? Object.values(futureDateErrors({ [field]: text }, today))[0] };
  }
  return Object.fromEntries(fields.map((field) => [field, readBy((typed) => check(field, typed))]));
}
