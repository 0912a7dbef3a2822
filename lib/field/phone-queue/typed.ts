import type { ReportTexts } from "@/lib/field/job-events/job-event";
import type { PaymentMethod } from "@/lib/values/payment-method";

export type TypedPayment = { amount: string; method: PaymentMethod; reference: string };

/** What he has entered on a job and not saved yet. It outlives a reload, but is never sent. */
export type Typed = {
  changes: ReportTexts;
  loaded: ReportTexts;
  payments: TypedPayment[];
  strokes: string;
  reason: string;
};

export const NOTHING_TYPED: Typed = { changes: {}, loaded: {}, payments: [], strokes: "", reason: "" };

export const isEmpty = ({ changes, payments, strokes, reason }: Typed): boolean =>
  Object.keys(changes).length === 0 &&
  !strokes &&
  !reason &&
  payments.every(({ amount, reference }) => !amount && !reference);
