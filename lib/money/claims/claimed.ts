import { type SQL, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";

export const PAID_BY_BRAND = ["serviceCharge", "incentive", "nps", "approval"] as const;

/** A call's claim, which the brand statement calls Due from brand. */
export const DUE_FROM_BRAND: SQL = sql`(${sql.join(
  PAID_BY_BRAND.map((field) => sql`coalesce(${calls[field]}, 0.00)`),
  sql` + `,
)})`;

/** Whether the brand has paid anything for a row of `calls`. */
export const BRAND_HAS_PAID: SQL = sql`coalesce((select sum(paid) from brand_payout_lines where call_id = calls.id) > 0, false)`;
