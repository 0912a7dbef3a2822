import type { Payment } from "@/lib/money/payments/payment";
import { type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { lookAlikeDoubt } from "../payments/look-alike";
import { describePayment } from "../payments/wording";
import type { PaymentQuestion } from "./payment-answer";

/** One thing that the typed amount could mean, and the total that the call would then have. */
export type Meaning = {
  value: "rest" | "whole" | "correction" | "nothing";
  title: string;
  effect: string;
  total: Money;
  isPayment?: true;
  doubt?: string;
};

const plus = (a: Money, b: Money): Money => sumMoney([a, b]) ?? a;
const minus = (a: Money, b: Money): Money => sumMoney([a], [b]) ?? a;

/** A rise goes to the latest payment, and a cut works back from it. */
function correctionEffect(change: Money, payments: Payment[]): string {
  const effects: string[] = [];
  let left = change;
  for (const payment of payments.filter(({ amount }) => Number(amount) > 0).reverse()) {
    left = plus(payment.amount, left);
    const fate = Number(left) > 0 ? `becomes ${formatRupees(left)}` : "is reversed";
    effects.push(`The payment of ${describePayment(payment)} ${fate}.`);
    if (Number(left) >= 0) break;
  }
  return effects.join(" ") || "No new money was taken.";
}

/** Some type the new total and some only the new payment. Both start from what the call holds now. */
export function meaningsOf({ loaded, typed, now }: PaymentQuestion): Meaning[] {
  const was = now?.total ?? loaded;
  const rise = minus(typed, was);
  const payment = (value: Meaning["value"], amount: Money, effect: string): Meaning => ({
    value,
    title: `A new payment of ${formatRupees(amount)}`,
    effect,
    total: plus(was, amount),
    isPayment: true,
    doubt: now ? lookAlikeDoubt({ amount }, now) : undefined,
  });
  const meanings = [payment("whole", typed, "You typed only the new payment.")];
  if (Number(rise) > 0 && rise !== typed) meanings.push(payment("rest", rise, "You typed the new total."));
  if (typed !== was) {
    const effect = correctionEffect(rise, now?.payments ?? []);
    meanings.push({ value: "correction", title: "A correction", effect, total: typed });
  }
  if (was !== loaded) {
    const effect = "The payments stay as they are.";
    meanings.push({ value: "nothing", title: "It is already in the list", effect, total: was });
  }
  return meanings;
}
