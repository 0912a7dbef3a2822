// Safe in the browser.

import type { Cover } from "@/lib/directory/appliances/cover";
import type { Status } from "@/lib/directory/masters/statuses";
import type { Requirement } from "@/lib/field/finishing/requirement";
import type { LateReason, Setback } from "@/lib/field/job-events/job-event";
import type { Payment } from "@/lib/money/payments/payment";
import type { Call } from "@/lib/service/calls/call";
import type { Visit } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import type { Money } from "@/lib/values/money";
import type { JobBills, PhoneBilling } from "./job-bills";
import type { JobContracts, PhoneContracts } from "./job-contracts";
import type { JobLine, OwnStock } from "./job-parts";

/** What the first release's save route may change. */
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

/** Stands in a chat's words for the address that the browser is using. */
export const OWN_ORIGIN = "{origin}";

export const AMOUNT_LOCKED =
  "An amount is already recorded on this job. Tell the office about any more money.";

/**
 * One that was taken back keeps its first amount. `owed` is what he has yet to hand in of it. One that is still on
 * the phone has its event's key for an id.
 */
export type OwnPayment = Pick<Payment, "amount" | "method" | "day" | "reference" | "state"> & {
  id: number | string;
  /** Of its event, by which a Take back that was entered before it arrived still finds it. */
  key?: string;
  owed: Money;
  mayTakeBack: boolean;
};

export type EarlierVisit = { day: Day; fault: string | null; workDone: string | null; parts: string | null };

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
  /** By the customer, to anyone. */
  paid: Money | null;
  /** His own, oldest first. */
  payments: OwnPayment[];
  brand: string;
  product: string;
  warranty: string;
  serviceType: string;
  status: string;
  earlierVisits: EarlierVisit[];
  closureCode: string | null;
  signed: boolean;
  /** To finish it. */
  requires: Requirement[];
  visit: JobVisit;
  /** Only in a list that has `stock`. */
  lines?: JobLine[];
  /** Only in a list that has `billing`. */
  bills?: JobBills;
  /** These two only in a list that has `contracts`. */
  cover?: Cover | null;
  contracts?: JobContracts;
  /** What to tell the customer by hand after each step, where no automatic update does. */
  chats?: Partial<Record<Visit["state"], string>>;
};

export type JobVisit = Pick<Visit, "slot" | "state" | "onTheWayAt" | "reachedAt"> & {
  id: number | null;
  /** When he recorded the last step, if it was he and nobody has changed the status since. */
  ownStepAt: Instant | null;
};

export type JobStatus = Pick<Status, "id" | "name" | "closesCall" | "outcome" | "meaning">;

export type OwnAccount = {
  holds: Money;
  toConfirm: Money;
  /** By day, newest first. */
  handedIn: { day: Day; amount: Money }[];
  /** Of this month, where the admin allows it. */
  commission?: { jobs: number; earned: Money; unpaid: Money };
};

/** It says nothing of the call but the name that his own phone gave it. */
export type WithOffice = { label: string; reason: LateReason; cash: Money | null };

export type JobList = {
  /** `formerIds` are of the engineers merged into him, whose unsent work is his. */
  engineer: { id: number; name: string; formerIds: number[] };
  today: Day;
  timeZone: string;
  /** It holds everything that was saved before this time. */
  loadedAt: Instant;
  /** Open jobs, and those finished, paid or worked on today. Each day's are in the board's order. */
  jobs: Job[];
  /** The ids of long overdue jobs, which are left out until he asks for them. */
  older?: number[];
  statuses: JobStatus[];
  collectedToday: Money;
  byMethod: { cash: Money; other: Money };
  account: OwnAccount;
  withOffice: WithOffice[];
  /** Only where the centre keeps stock, or he still has some. */
  stock?: OwnStock;
  /** Only once billing is set up. */
  billing?: PhoneBilling;
  /** Only while a plan is on sale, or one of his jobs has a contract. */
  contracts?: PhoneContracts;

  /** The keys of the events that it already shows, among those just sent and the latest. */
  arrived: string[];
};

export type Delivered = { list: JobList; setbacks: Setback[] };
