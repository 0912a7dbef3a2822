import { type SQL, sql } from "drizzle-orm";

// Which money is in the accountant's books.

/** For a row of `payments`. Money from before the start day was billed elsewhere, unless its call was billed here by `to`. */
export const isPaymentBooked = (startDay: SQL, to: SQL): SQL =>
  sql`(day >= ${startDay} or coalesce(call_id, -contract_id) in (select coalesce(call_id, -contract_id) from invoices where day <= ${to}))`;

/** The same for a row of `brand_payouts` that is called `payout`. */
export const isPayoutBooked = (startDay: SQL, to: SQL): SQL =>
  sql`(payout.day >= ${startDay} or exists (select from brand_payout_lines line join invoice_calls billed using (call_id)
    join invoices on invoices.id = invoice_id where payout_id = payout.id and invoices.day <= ${to}))`;

// These read a row of `brand_receipts` that is called `r`.

const isEntered = (row: string): SQL =>
  sql.raw(
    `${row}.reverses_id is null and not exists (select from brand_receipts where reverses_id = ${row}.id)`,
  );

/**
 * The name of the later payout file that shows this receipt's money again: it pays the invoice the same amount, and
 * with it the invoice would be overpaid. Equal instalments therefore both count, and a file repeats one receipt at most.
 */
export const REPEATED_IN = sql`(
  select file_name from (
    select payout.id, file_name, payout.created_at, sum(paid + gst - tds - withheld) as to_bank,
      sum(sum(paid + gst)) over (order by payout.id) as by_files
    from invoice_calls join brand_payout_lines using (call_id) join brand_payouts payout on payout.id = payout_id
    where invoice_id = r.invoice_id group by payout.id
  ) file
  where file.created_at >= r.created_at and abs(to_bank - r.amount) <= 1
    and by_files + (select sum(amount + tds) from brand_receipts typed
      where invoice_id = r.invoice_id and typed.created_at <= file.created_at and ${isEntered("typed")})
      > (select total + 1 + 0.01 * (select count(*) from invoice_calls where invoice_id = r.invoice_id) from invoices where id = r.invoice_id)
  order by file.id limit 1 offset (select count(*) from brand_receipts twin
    where invoice_id = r.invoice_id and twin.id < r.id and abs(twin.amount - r.amount) <= 2 and ${isEntered("twin")}))`;

export const RECEIPT_COUNTS = sql`(${isEntered("r")} and ${REPEATED_IN} is null)`;
