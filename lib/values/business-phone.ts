import { normalisePhone, phoneDigits } from "./phone";

/** The database holds the business's phone to this too. */
const WRITTEN_PHONE = /^[0-9 ()+-]{8,30}$/;

/** Toll-free and shared-cost numbers. Their lengths vary, and they are dialled with no code. */
const SERVICE_NUMBER = /^18[06]0\d{4,9}$/;

/** What a mobile anywhere in India must dial: a landline written without its 0 would not connect as it stands. */
function dialled(text: string): string | null {
  const digits = phoneDigits(text.replace(/^[\s(]*\+91/, "")) ?? "";
  if (SERVICE_NUMBER.test(digits)) return digits;
  const national = normalisePhone(text);
  return national && !national.startsWith("0") ? `+91${national}` : null;
}

/** A mobile, landline, 1800 or 1860 number, in the groups that its owner wrote. Null for anything else. */
export function readBusinessPhone(text: string): string | null {
  const written = text
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
  return WRITTEN_PHONE.test(written) && dialled(written) ? written : null;
}

export function businessPhoneLink(phone: string): string {
  return `tel:${dialled(phone) ?? phone}`;
}
