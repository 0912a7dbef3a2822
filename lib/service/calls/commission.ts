import { sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import type { Money } from "@/lib/values/money";

/** Commission OW and IW together, empty when both are. */
export const commission = sql<Money | null>`coalesce(${calls.commissionOw} + ${calls.commissionIw}, ${calls.commissionOw}, ${calls.commissionIw})`;

/** What the call's own engineer has not had: all of it at first, and any raise. Empty when that is nothing. */
export const unpaidCommission = sql<Money | null>`case
  when ${calls.commissionDate} is null and ${calls.commissionPaid} is null then nullif(${commission}, 0)
  when ${commission} > ${calls.commissionPaid} then ${commission} - ${calls.commissionPaid} end`;
