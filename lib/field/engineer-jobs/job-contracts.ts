// Safe in the browser.

import type { PhonePlan } from "@/lib/field/job-events/job-event";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { JobInvoice } from "./job-bills";

export type PhoneContracts = { plans: PhonePlan[] };

/** The appliance's contract that ends last, unless that has ended. `certain`: the serial says that it is this one's. */
export type LastContract = { id: number; number: string; to: Day; certain: boolean };

export type JobSale = {
  number: string;
  planName: string | null;
  from: Day;
  to: Day;
  price: Money;
  paid: Money;
  /** Why, if it was. */
  cancelled: string | null;
  invoice: Pick<JobInvoice, "number" | "total" | "balance" | "path"> | null;
};

/** `sales` are those made on this job. */
export type JobContracts = { last: LastContract | null; sales: JobSale[] };
