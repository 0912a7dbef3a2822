import type { Job } from "@/lib/field/engineer-jobs/job";
import type { Deed, PaymentDeed, PhoneStep, ReportField } from "@/lib/field/job-events/job-event";
import { evaluateMoney, INVALID_EXPRESSION, type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import type { Typed, TypedPayment } from "./typed";

// Everything is checked before it is queued, since he may be far away by the time that the office hears of it.

export const textOf = (job: Job, { changes }: Typed, field: ReportField): string =>
  changes[field] ?? job[field] ?? "";

const LARGE_AMOUNT = 50_000;

/** In each of India's scripts, from Devanagari to Malayalam, zero is at 0x66 of its block. */
export const inLatinDigits = (text: string): string =>
  text.replace(/(?=\p{Nd})[\u0900-\u0d7f]/gu, (digit) => String((digit.charCodeAt(0) % 0x80) - 0x66));

/** Why an amount is probably a slip. "500/600" and "500,600" are more often two amounts than one, and "5oo" is 500. */
export function slipIn(text: string, amount: Money): string | undefined {
  const isPlain = /^(rs\.?|₹)?[\d.,+ ]+(\/-)?$/i.test(inLatinDigits(text.trim()));
  if (!isPlain) return `${text.trim()} works out to ${formatRupees(amount)}.`;
  return Number(amount) >= LARGE_AMOUNT ? `${formatRupees(amount)} is a very large amount.` : undefined;
}

/** No amount is no payment. */
export function readAmount({ amount, reference }: TypedPayment): { amount?: Money; error?: string } {
  if (amount.trim() === "")
    return reference.trim() ? { error: "Type the amount, or empty the reference" } : {};
  const read = evaluateMoney(inLatinDigits(amount));
  if ("error" in read)
    return read.error === INVALID_EXPRESSION ? { error: "Type an amount, such as 500 or 500+250" } : read;
  if (Number(read.amount) < 0) return { error: "The amount cannot be negative" };
  return Number(read.amount) > 0 ? read : {};
}

export const paymentsIn = ({ payments }: Typed): PaymentDeed[] =>
  payments.flatMap((payment) => {
    const { amount } = readAmount(payment);
    return amount
      ? { kind: "payment", amount, method: payment.method, reference: payment.reference.trim() || null }
      : [];
  });

export type FormErrors = Partial<
  Record<
    ReportField | "reason" | "photo" | "signature" | "asked" | `payment${number}` | `part ${string}`,
    string
  >
>;

export function errorsIn(job: Job, typed: Typed, step: PhoneStep | undefined, photos: number): FormErrors {
  const lacks = (field: ReportField): boolean => textOf(job, typed, field).trim() === "";
  const requires = step === "done" ? job.requires : [];
  const errors: FormErrors = {};
  for (const [index, payment] of typed.payments.entries()) {
    const { error } = readAmount(payment);
    if (error) errors[`payment${index}`] = error;
  }
  if (step === "cancelled" && !typed.reason.trim()) errors.reason = "Say why the job is cancelled";
  if (step === "needsPart" && lacks("parts") && !typed.asked?.length)
    errors.parts = "Say which part it needs";
  if (requires.includes("serial") && lacks("indoorSerial") && lacks("outdoorSerial"))
    errors.indoorSerial = "This job needs a serial to finish";
  if (requires.includes("code") && lacks("closureCode"))
    errors.closureCode = "This job needs its closure code to finish";
  if (requires.includes("photo") && photos + job.media.length === 0)
    errors.photo = "This job needs a photo to finish";
  if (requires.includes("signature") && !typed.strokes && !job.signed)
    errors.signature = "This job needs the customer's signature to finish";
  return errors;
}

function doubtAbout({ paid, payments }: Job, payment: TypedPayment, isOwed: boolean): string | undefined {
  const { amount } = readAmount(payment);
  if (!amount) return undefined;
  const standing = payments.filter(({ state }) => state !== "reversed");
  const reference = payment.reference.trim();
  if (reference && standing.some((other) => other.reference?.toLowerCase() === reference.toLowerCase()))
    return `This job already has a payment with the reference ${reference}.`;
  if (!isOwed && [paid, ...standing.map((other) => other.amount)].includes(amount))
    return `This job already has ${formatRupees(amount)}, and you are adding another payment.`;
  return slipIn(payment.amount, amount);
}

/** Money that a bill's `balance` still asks for is no repeat, however like an earlier payment it is. */
export function doubtsAbout(job: Job, typed: Typed, balance: Money = "0.00"): string[] {
  const isOwed = Number(sumMoney(paymentsIn(typed).map(({ amount }) => amount))) <= Number(balance);
  return [...new Set(typed.payments.flatMap((payment) => doubtAbout(job, payment, isOwed) ?? []))];
}

/** In the order that they are sent. The step that the form is for comes after them. */
export function deedsIn(typed: Typed): Deed[] {
  const { changes, loaded, strokes } = typed;
  return [
    ...(Object.keys(changes).length > 0 ? [{ kind: "report", changes, loaded } as const] : []),
    ...paymentsIn(typed),
    ...(strokes ? [{ kind: "signature", strokes } as const] : []),
  ];
}
