// Safe in the browser.

import type { Call } from "@/lib/service/calls/call";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

/** What an engineer may change. */
export const JOB_FIELDS = [
  "jobStatusId",
  "collected",
  "remarks",
  "parts",
  "modelNumber",
  "indoorSerial",
  "outdoorSerial",
] as const;
export type JobField = (typeof JOB_FIELDS)[number];

export const AMOUNT_LOCKED =
  "An amount is already recorded on this job. Tell the office about any more money.";

export type EarlierVisit = { day: Day; fault: string | null; parts: string | null };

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
  /** It holds an amount from another day or another engineer. */
  amountLocked: boolean;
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
};
