import { sql } from "drizzle-orm";
import { RECEIPT_COUNTS } from "./booked";
import { SIGN } from "./standing";

/** A brand rounds each call's tax, and an invoice its total. */
const ROUNDING = sql`(1 + 0.01 * (select count(*) from invoice_calls where invoice_id = d.id))`;

/** Joins `standing` to a row of `invoices` that is called `d`. This is the one place that sets money against a bill. */
export const WITH_STANDING = sql`
  cross join lateral (
    select coalesce(sum(total), 0.00) as credited,
      case when d.corrects_id is null and d.cancelled_on is null then d.total - coalesce(sum(total), 0) else 0.00 end as net
    from invoices where corrects_id = d.id and cancelled_on is null
  ) notes
  cross join lateral (
    select case when d.brand_id is null then least(notes.net, greatest(0.00,
        coalesce((select collected from calls where id = d.call_id), (select sum(amount) from payments where contract_id = d.contract_id))
        - (select coalesce(sum(${SIGN} * total), 0) from invoices i where (call_id = d.call_id or contract_id = d.contract_id)
          and coalesce(corrects_id, id) < d.id)))
      else (select coalesce(sum(paid + gst), 0.00) from invoice_calls join brand_payout_lines using (call_id) where invoice_id = d.id and stands)
        + (select coalesce(sum(amount + tds), 0) from brand_receipts r where invoice_id = d.id and ${RECEIPT_COUNTS})
    end as paid offset 0
  ) got
  cross join lateral (
    select notes.credited, got.paid,
      case when d.brand_id is not null and got.paid > 0 and abs(notes.net - got.paid) <= ${ROUNDING} then 0.00
        else notes.net - got.paid end as balance
  ) standing`;
