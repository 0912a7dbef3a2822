import { sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import type { Money } from "@/lib/values/money";

/** Commission OW and IW together, empty when both are. */
export const commission = sql<Money | null>`coalesce(${calls.commissionOw} + ${calls.commissionIw}, ${calls.commissionOw}, ${calls.commissionIw})`;

/** All of it before the Commission Date is set, and any raise afterwards. Empty when nothing is owed. */
export const unpaidCommission = sql<Money | null>`case
  when ${calls.commissionDate} is null then ${commission}
  when ${commission} > ${calls.commissionPaid} then ${commission} - ${calls.commissionPaid} end`;
