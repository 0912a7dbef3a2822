import type { Job } from "@/lib/field/engineer-jobs/job";
import type { PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import type { ReportTexts } from "@/lib/field/job-events/job-event";
import type { Line, NamedBuyer } from "@/lib/money/billing/document";
import type { Slot } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import type { PaymentMethod } from "@/lib/values/payment-method";

export type TypedPayment = { amount: string; method: PaymentMethod; reference: string };

/** With no `day`, the office books it. It is "" while another day is being picked. */
export type NextVisit = { day?: Day; slot: Slot | null };

/** `key` becomes its event's. With no `part`, `name` is his own words. */
export type TypedPart = { key: string; part: PhonePart | null; name: string; quantity: string };

/** One with a `line` is his answer about a part that the store gave for this job. */
export type TypedFit = TypedPart & { part: PhonePart; line?: number | string; notUsed?: boolean };

type Figure = "quantity" | "price" | "discount";

/** He words a `free` line himself. */
export type TypedLine = Omit<Line, Figure> & Record<Figure, string> & { key: string; free?: true };

/** An estimate or a bill. `key` becomes its event's. */
export type TypedBill = {
  key: string;
  lines: TypedLine[];
  pricesIncludeTax: boolean;
  visitingCharge: string;
  buyer: Record<keyof NamedBuyer, string> | null;
  /** What the estimate was when he began. */
  from?: string;
  /** It bills the approved version, though there is a later one. */
  ofEarlier?: boolean;
};

/** What he has entered on a job and not saved yet. It outlives a reload, but is never sent. */
export type Typed = {
  changes: ReportTexts;
  loaded: ReportTexts;
  payments: TypedPayment[];
  strokes: string;
  reason: string;
  next?: NextVisit;
  jobStatusId?: number;
  asked?: TypedPart[];
  fitted?: TypedFit[];
  /** Each of these has a screen of its own, and is saved apart from the rest. */
  estimate?: TypedBill;
  bill?: TypedBill;
};

/** It holds its job, so that it can still be saved once the office has taken that off his list. */
export type Form = Typed & {
  engineerId: number;
  job: Job;
  /** The button that he had tapped. */
  action?: string;
  /** Tells a tab its own writing from another's. */
  revision: string;
  /** He had set out for the job, or opened its form, when it was taken off, so it stays though nothing is typed. */
  wasThere?: true;
  /** The revision that was last saved or thrown away, where an estimate or a bill has kept the form alive. */
  closed?: string;
};

export const NOTHING_TYPED: Typed = { changes: {}, loaded: {}, payments: [], strokes: "", reason: "" };

export const isEmpty = ({ changes, payments, strokes, reason, next, asked, fitted }: Typed): boolean =>
  Object.keys(changes).length === 0 &&
  !strokes &&
  !reason &&
  !next &&
  !asked?.length &&
  !fitted?.length &&
  payments.every(({ amount, reference }) => !amount && !reference);

export const hasUnsaved = (form: Form, queue: { callId: number; inForm?: true }[]): boolean =>
  !isEmpty(form) ||
  Boolean(form.estimate ?? form.bill) ||
  queue.some(({ callId, inForm }) => inForm && callId === form.job.id);
