import type { Money } from "./money";

const LONGEST_NOTE = 50;

export const isUpiId = (text: string): boolean => /^[\w.-]{2,64}@[a-z][a-z\d.-]{1,40}$/i.test(text);

const escaped = (text: string): string =>
  encodeURIComponent([...text.replace(/\s+/g, " ")].slice(0, LONGEST_NOTE).join(""));

/** What a payment QR holds. Apps want the `@` as it is and a space as `%20`, so `URLSearchParams` will not do. */
export function upiLink(payee: { upiId: string; legalName: string }, amount: Money, note: string): string {
  return `upi://pay?pa=${payee.upiId}&pn=${escaped(payee.legalName)}&am=${amount}&cu=INR&tn=${escaped(note)}`;
}
