import { sql } from "drizzle-orm";

/** Null until billing is set up. */
export const START_DAY = sql`(select start_day from billing_profiles order by id desc limit 1)`;

// These read a row of `invoices` that is called `i`.

/** A credit note counts against its invoice, and whatever is cancelled counts for nothing. */
export const SIGN = sql`(case when i.cancelled_on is not null then 0 when i.corrects_id is null then 1 else -1 end)`;

/** An invoice that is neither cancelled nor wholly credited. */
export const STILL_BILLS = sql`(i.corrects_id is null and i.cancelled_on is null and coalesce(
  (select sum(taxable + cgst + sgst + igst) from invoices where corrects_id = i.id and cancelled_on is null)
    < i.total - i.round_off, true))`;

/** The GST within the payments of a row of `calls`. A bill that is half paid has had half of its tax. */
export const GST_PAID = sql`coalesce((
  select round(sum(${SIGN} * (cgst + sgst + igst)) * least(1, greatest(coalesce(calls.collected, 0), 0) / nullif(sum(${SIGN} * total), 0)), 2)
  from invoices i where call_id = calls.id), 0.00)`;

/** Whether a row of `calls` is on a brand's invoice. */
export const IS_BILLED_TO_BRAND = sql`exists (select from invoice_calls where call_id = calls.id and stands)`;

/** What a brand's invoice freezes of its calls. */
export const FROZEN_FIELDS = [
  "brandId",
  "warrantyId",
  "gdDate",
  "serviceCharge",
  "incentive",
  "nps",
  "approval",
] as const;
