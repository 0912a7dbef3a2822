import { readScreenQuery } from "@/components/client/read-screen-query";
import type { CallPayments } from "@/lib/money/payments/payment";
import type { Problem } from "@/lib/platform/access/refusal";
import type { AsPayment } from "@/lib/service/calls/change/source";
import { type Money, sumMoney } from "@/lib/values/money";
import { type FormValues, readField } from "./form-values";

/**
 * What a change of Receive from Engineer means: a correction, unless `asPayment` says otherwise. The form always sends
 * the new total and never a sum to add, so sending it again adds nothing.
 */
export type Answer = { from: string; total: Money; asPayment?: AsPayment };

/** `now` is missing when the call's payments could not be read. */
export type PaymentQuestion = {
  reason: "paymentOrCorrection";
  loaded: Money;
  typed: Money;
  now: CallPayments | null;
};

type Asked = { loaded: FormValues; answer?: Answer };

export const paidIn = ({ from, total }: Answer): Money => sumMoney([total], [from || null]) ?? total;

/** An answer holds only for the two amounts that it was given for. */
export function standingAnswer(collected: string, { loaded, answer }: Asked): Answer | undefined {
  const holds = answer?.from === loaded.collected && answer.total === readField("collected", collected).text;
  return holds ? answer : undefined;
}

/** The same payment on top of what a colleague has left. A correction would now alter other money, so is asked anew. */
export function answerOnTopOf(theirs: string, answer: Answer | undefined): Answer | undefined {
  if (!answer?.asPayment) return undefined;
  return { ...answer, from: theirs, total: sumMoney([theirs || null, paidIn(answer)]) ?? answer.total };
}

/** A first amount can only be a payment, and emptying one only a correction. Anything between needs asking. */
export async function questionFor(callId: number, typed: string, basis: Asked): Promise<Problem | null> {
  const loaded = basis.loaded.collected;
  const isInDoubt = typed !== loaded && Number(loaded) > 0 && Number(typed) > 0;
  if (!isInDoubt || standingAnswer(typed, basis)) return null;
  const now = await readScreenQuery("listPayments", { callId }).catch(() => null);
  const detail: PaymentQuestion = { reason: "paymentOrCorrection", loaded, typed, now };
  return { kind: "invalid", message: "Say whether this is a correction or a new payment", detail };
}
