import { sql } from "drizzle-orm";
import { SIGN, START_DAY, STILL_BILLS } from "./standing";

/**
 * Joins `money` to a row of `contracts` that is called `c`. The price is owed until an invoice, less its credit notes,
 * takes its place. Nothing is due on an imported or a cancelled one.
 */
export const WITH_MONEY = sql`cross join lateral (
  select paid, billed, case when c.imported or c.cancelled_on is not null then least(coalesce(billed, 0) - paid, 0.00)
    else coalesce(billed, c.price) - paid end as due
  from (select coalesce(sum(amount), 0.00) as paid from payments where contract_id = c.id) got,
    (select case when bool_or(${STILL_BILLS}) then sum(${SIGN} * total) end as billed from invoices i where contract_id = c.id) bills
) money`;

/** After `WITH_MONEY`: what the contract's money needs that the unpaid bills do not show, if anything. */
export const NEXT_STEP = sql`case
  when due < 0 then 'toRefund'
  when c.cancelled_on is not null then case when billed > paid then 'toCredit' end
  when c.imported or billed is not null then null
  when c.price > 0 and c.sold_on >= ${START_DAY} then 'toBill'
  when due > 0 then 'toCollect' end`;
