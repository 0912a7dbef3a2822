import type { CallPayments, Payment } from "@/lib/money/payments/payment";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { describePayment } from "./wording";

/** `amount` is negative for a refund. */
type Entry = { amount: Money; reference?: string };

function isAlike({ amount, reference = "" }: Entry, payment: Payment): boolean {
  if (Math.sign(Number(amount)) !== Math.sign(Number(payment.amount))) return false;
  if (reference && payment.reference) return reference.toLowerCase() === payment.reference.toLowerCase();
  return amount === payment.amount;
}

/** Why an entry may be money that is on the call already. The office often hears of it after the engineer's phone has. */
export function lookAlikeDoubt(
  entry: Entry,
  { payments, total }: CallPayments,
  owner = "call",
): string | undefined {
  const alike = payments.findLast((payment) => isAlike(entry, payment));
  if (alike) {
    const reference = alike.reference ? ` with the reference ${alike.reference}` : "";
    const what = Number(alike.amount) < 0 ? "refund" : "payment";
    return `This ${owner} already has a ${what} of ${describePayment(alike)}${reference}.`;
  }
  const isTotal = entry.amount === total && payments.filter(({ state }) => state !== "reversed").length > 1;
  return isTotal ? `The payments on this ${owner} already add up to ${formatRupees(total)}.` : undefined;
}
