import type { Tone } from "@/components/ui/badge";
import { type ListedPayment, type Payment, STATE_LABELS } from "@/lib/money/payments/payment";
import type { PaymentDeed } from "@/lib/service/calls/add-history";
import { formatDay } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { METHOD_NAMES, PAYMENT_METHODS, type PaymentMethod } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";

export const METHOD_OPTIONS = PAYMENT_METHODS.map((value): { value: PaymentMethod; label: string } => ({
  value,
  label: METHOD_NAMES[value],
}));

export const isRefund = ({ firstAmount }: Payment): boolean => Number(firstAmount) < 0;

const unsigned = (amount: Money): string => formatRupees(amount.replace("-", ""));

/** `Cash · Ravi Das · 03/04/2026` */
export function factsOf({ method, atCounter, takenByName, day }: Payment): string {
  const taker = atCounter ? `${takenByName} at the counter` : (takenByName ?? "No engineer yet");
  return [METHOD_NAMES[method], taker, formatDay(day)].join(" · ");
}

export function describePayment(payment: Payment): string {
  return `${unsigned(payment.amount)} (${factsOf(payment)})`;
}

type Mark = { label: string; tone: Tone };

/** Whether the office has the money yet. Cash that was set against a refund was never handed in. */
function heldMark({ held, amount, engineerId }: ListedPayment, all: Payment[]): Mark[] {
  if (held === null) return [];
  if (held === amount) return [{ label: "Not handed in", tone: "warning" }];
  if (Number(held) > 0) return [{ label: `${formatRupees(held)} not handed in`, tone: "warning" }];
  const gaveBack = all.some(
    (other) => !other.atCounter && other.engineerId === engineerId && Number(other.amount) < 0,
  );
  return [{ label: gaveBack ? "Settled" : "Handed in", tone: "success" }];
}

export function marksOf(payment: ListedPayment, all: Payment[]): Mark[] {
  const { state } = payment;
  const label = STATE_LABELS[state];
  if (state === "reversed") return [{ label, tone: "neutral" }];
  if (isRefund(payment)) return [{ label: "Refund", tone: "neutral" }];
  if (state === "cash") return heldMark(payment, all);
  if (state === "refused") return [{ label, tone: "danger" }, ...heldMark(payment, all)];
  if (state === "received") return [{ label: "Received", tone: "success" }];
  return [{ label, tone: state === "confirmed" ? "success" : "warning" }];
}

/** Follows the name of whoever did it, in the call's history. */
export function describeDeed({ deed, amount, method, engineer }: PaymentDeed): string {
  const money = `${unsigned(amount)} (${METHOD_NAMES[method]}, ${engineer ?? "at the counter"})`;
  const sentences: Record<PaymentDeed["deed"], string> = {
    payment: `added a payment of ${money}`,
    refund: `recorded a refund of ${money}`,
    reversal: `reversed a ${Number(amount) < 0 ? "refund" : "payment"} of ${money}`,
    confirmed: `confirmed a payment of ${money}`,
    refused: `marked a payment of ${money} as not received`,
    toConfirm: `put a payment of ${money} back to be confirmed`,
  };
  return sentences[deed];
}
