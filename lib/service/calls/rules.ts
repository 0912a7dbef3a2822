import type { Day } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import { CALL_FIELDS } from "./fields";

export const CONTACT_NUMBER_MESSAGE = "Mobile Number must be exactly 10 digits.";
export const WHATSAPP_NUMBER_MESSAGE = "WhatsApp Number must be exactly 10 digits.";
export const REPEAT_MOBILE_MESSAGE = "Mobile number already exists";
export const CALL_NUMBER_TAKEN_MESSAGE = "Call number already exists";

export const MAX_TAT = 999_999;

export const NEVER_IN_FUTURE = ["callDate", "gdDate"] as const;
type PastField = (typeof NEVER_IN_FUTURE)[number];

export function futureDateErrors(
  values: { [F in PastField]?: Day | null | undefined },
  today: Day,
): Partial<Record<PastField, string>> {
  const inFuture = NEVER_IN_FUTURE.filter((field) => (values[field] ?? "") > today);
  return Object.fromEntries(
    inFuture.map((field) => [field, `${CALL_FIELDS[field].label} cannot be in the future`]),
  );
}

/** Far above a day's work, and low enough that a forgotten filter cannot rewrite years of calls. */
export const MAX_DISPATCH = 5000;
export const DISPATCH_AT_MOST = `Dispatch at most ${formatCount(MAX_DISPATCH)} calls at a time`;
export const DISPATCHED_FIELDS = ["engineerId", "jobStatusId", "visitDate"] as const;

export const MAX_PASTED = 5000;
export const PASTE_AT_MOST = `Paste at most ${formatCount(MAX_PASTED)} numbers at a time.`;
