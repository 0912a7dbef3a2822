// Safe in the browser.

import type { Payment } from "@/lib/money/payments/payment";
import type { Call } from "@/lib/service/calls/call";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

/** What an engineer may change. `collected` and `remarks` come only from earlier versions of the app, and their unsent work. */
export const JOB_FIELDS = [
  "jobStatusId",
  "collected",
  "remarks",
  "workDone",
  "parts",
  "modelNumber",
  "indoorSerial",
  "outdoorSerial",
] as const;
export type JobField = (typeof JOB_FIELDS)[number];

export const AMOUNT_LOCKED =
  "An amount is already recorded on this job. Tell the office about any more money.";

/** In one save. */
export const MOST_PAYMENTS = 10;

/** Why the payment with this key was not added: the job has one like it, or an earlier try of it can no longer be changed. */
export type PaymentRefusalDetail = { reason: "paymentAlike" | "paymentStands"; key: string };

/** One that was taken back keeps its first amount. `owed` is what he has yet to hand in of it. */
export type OwnPayment = Pick<Payment, "id" | "amount" | "method" | "day" | "reference" | "state"> & {
  owed: Money;
  mayTakeBack: boolean;
};

/** A list kept by an earlier version lacks `workDone`. */
export type EarlierVisit = { day: Day; fault: string | null; workDone?: string | null; parts: string | null };

/** A call as its engineer sees it. `collected` is only ever what they themselves collected today. */
export type Job = Pick<
  Call,
  | JobField
  | "id"
  | "closed"
  | "media"
  | "callNumber"
  | "customerName"
  | "address"
  | "route"
  | "contactNumber"
  | "whatsappNumber"
  | "purchaseDate"
  | "pincode"
  | "dueAt"
> & {
  /** The visit date, or the call date where there is none. */
  due: Day;
  cancelled: boolean;
  /** It holds other money than his cash of today, so `collected` cannot be set. */
  amountLocked: boolean;
  /** By the customer, to anyone. A list kept by an earlier version lacks it. */
  paid?: Money | null;
  /** His own, oldest first. */
  payments?: OwnPayment[];
  brand: string;
  product: string;
  warranty: string;
  serviceType: string;
  status: string;
  earlierVisits: EarlierVisit[];
};

export type JobStatus = { id: number; name: string; closesCall: boolean };

export type JobList = {
  engineer: { id: number; name: string };
  today: Day;
  timeZone: string;
  loadedAt: string;
  /** Open jobs, and those finished or paid today. */
  jobs: Job[];
  statuses: JobStatus[];
  /** Switched off for engineers. Unsent work may hold one from before that, and is still taken. */
  withheldStatuses?: JobStatus[];
  collectedToday: Money;
  /** The same, with cash apart. A list kept by an earlier version lacks it. */
  byMethod?: { cash: Money; other: Money };
};
