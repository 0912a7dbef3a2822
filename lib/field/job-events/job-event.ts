// Safe in the browser. Phones keep events across releases, so a stored shape must stay readable.

import type { ContractLink, Plan } from "@/lib/care/contracts/contract";
import type { Status } from "@/lib/directory/masters/statuses";
import type { Line, NamedBuyer } from "@/lib/money/billing/document";
import type { EstimateState } from "@/lib/money/estimates/estimate";
import type { Call } from "@/lib/service/calls/call";
import type { Slot } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { PaymentMethod } from "@/lib/values/payment-method";
import type { Unit } from "@/lib/values/quantity";

/** `planned` takes back what he last recorded. */
export const PHONE_STEPS = [
  "planned",
  "onTheWay",
  "reached",
  "done",
  "notHome",
  "comeAgain",
  "needsPart",
  "refused",
  "cancelled",
] as const;
export type PhoneStep = (typeof PHONE_STEPS)[number];

/** Whether this is a status that the step gives its call. */
export const givesStatus = (
  step: PhoneStep,
  { outcome, meaning }: Pick<Status, "outcome" | "meaning">,
): boolean =>
  (step === "done" && outcome === "finished") ||
  (step === "cancelled" && outcome === "cancelled") ||
  (step === "needsPart" && meaning === "partPending");

/** Only a draft of the first release changes `remarks`. */
export const REPORT_LABELS = {
  workDone: "Work done",
  parts: "Parts",
  closureCode: "Closure code",
  modelNumber: "Model number",
  indoorSerial: "Indoor serial",
  outdoorSerial: "Outdoor serial",
  remarks: "Remarks",
} as const;
export type ReportField = keyof typeof REPORT_LABELS;
export type ReportTexts = Partial<Record<ReportField, string>>;

export type StepDeed = {
  kind: "step";
  step: PhoneStep;
  jobStatusId?: number;
  reason?: string;
  /** Of the next visit. */
  day?: Day;
  slot?: Slot | null;
};

/** `loaded` is what each field showed when he began to change it. */
export type ReportDeed = { kind: "report"; changes: ReportTexts; loaded: ReportTexts };

export type PaymentDeed = { kind: "payment"; amount: Money; method: PaymentMethod; reference: string | null };

/** A payment goes by its id, or by its event's key while it has none. */
export type TakeBackDeed = { kind: "takeBack"; payment: number | string; amount: Money };

/** As his phone named it, for when the catalogue no longer can. */
export type SomeOfPart = { name: string; quantity: number; unit?: Unit | null };

/** With no `partId`, `name` is his own words. It gains `photoId` while it waits for the office. */
export type AskPartDeed = SomeOfPart & { kind: "askPart"; partId: number | null; photoId?: string };

/** A line goes by its id, or by the key of the event that asked for it. */
export type DropPartDeed = SomeOfPart & { kind: "dropPart"; line: number | string };

export type FitDeed = SomeOfPart & { kind: "fitPart" | "unfitPart"; partId: number; returnable?: boolean };

export type PartDeed = AskPartDeed | DropPartDeed | FitDeed;

/** `shown` is the total that the customer saw. `after` has the keys of his estimates and bills that were still unsent. */
type Drawn = {
  lines: Line[];
  pricesIncludeTax: boolean;
  shown: Money;
  buyer?: NamedBuyer | null;
  after: string[];
};

export type EstimateDeed = Drawn & { kind: "estimate"; visitingCharge: Money | null; seenVersion: number };

/** An estimate goes by its id, or by its event's key while it has none. */
export type AnswerDeed = {
  kind: "answer";
  estimate: number | string;
  state: "approved" | "declined";
  was: EstimateState;
  shown: Money;
};

export type InvoiceDeed = Drawn & { kind: "invoice"; seenInvoices: number; seenVersion?: number };

/** It gains `refusal` when it could not be taken, and waits for the office. */
export type BillingDeed = (EstimateDeed | AnswerDeed | InvoiceDeed) & { refusal?: string };

export type PhonePlan = Omit<Plan, "active"> & { seal: string };

/** `plan` is as the customer was shown it, and `paid` is its whole price. It gains `outcome` when it waits for the office. */
export type SaleDeed = {
  kind: "sale";
  plan: PhonePlan;
  from: Day;
  /** The id of the contract that it follows. */
  renews: number | null;
  serial: string | null;
  paid: Pick<PaymentDeed, "method" | "reference"> | null;
  outcome?: { isSold: boolean; contract: ContractLink | null; note: string };
};

export type Deed =
  | SaleDeed
  | BillingDeed
  | PartDeed
  | StepDeed
  | ReportDeed
  | PaymentDeed
  | TakeBackDeed
  | { kind: "status"; jobStatusId: number; name: string }
  | { kind: "signature"; strokes: string }
  /** It gets `fileId` once its bytes are uploaded. `request` is the key of the event that asked for its part. */
  | { kind: "photo"; fileId?: string; request?: string }
  /** From a draft of the first release: all the cash that he took on the job. */
  | { kind: "total"; amount: Money };

/** In milliseconds since 1970. */
export type PhoneTime = {
  /** By the phone's own clock. */
  clock: number;
  /** How far that clock was behind the server's when they last met. */
  skew: number;
  /** When the server read the list that he was looking at. */
  seen: number;
};

/** Something that happened on a job. */
export type JobEvent = {
  key: string;
  engineerId: number;
  callId: number;
  /** Names the job once it has left his list. */
  label: string;
  /** Finds the call again if it was erased and then imported anew. */
  callNumber?: string | null;
  mobile?: string;
  /** The visit that he was looking at. */
  visitId: number | null;
  time: PhoneTime;
  deed: Deed;
};

export const labelOf = ({ callNumber, customerName }: Pick<Call, "callNumber" | "customerName">): string =>
  [callNumber, customerName].filter(Boolean).join(" · ");

export const MOST_EVENTS = 25;

/** Why something that he did waits for the office. */
export type LateReason =
  | "reassigned"
  | "cancelled"
  | "finished"
  | "reopened"
  | "rebooked"
  | "inBin"
  | "erased"
  /** The office changed the same thing. */
  | "edited"
  /** The payment counts, but the office has entered money that may be the same. A fit that it entered is not counted again. */
  | "alike"
  /** A payment could not be added, changed or taken back. */
  | "stands"
  /** These two are of a bill, and of an estimate or its answer. The deed says why. */
  | "notIssued"
  | "notRecorded"
  /** His bill is issued, but the call has an estimate that he had not seen. */
  | "unseenEstimate"
  /** These two are of a contract, which in the second stands. The deed says why. */
  | "notSold"
  | "checkSale";

/** Why an event was not taken. `later` passes by itself, `upload` asks for the file again, and `never` needs him. */
export type Setback = { key: string; retry: "later" | "upload" | "never"; message: string };
