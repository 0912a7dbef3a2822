import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { isPayoutBooked, RECEIPT_COUNTS } from "@/lib/money/billing/booked";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";

/** A whole payout file, whatever its lines match, or a receipt that was typed. So the bank's ledger has what the bank had. */
export type BrandMoney = {
  number: string;
  /** When it was entered, in milliseconds. */
  made: number;
  brandId: number;
  day: Day;
  /** The file's name, or the receipt's invoice and reference. */
  name: string;
  amount: Money;
  tds: Money;
  /** Or undone, or repeated by a file. */
  reversed: boolean;
};

export function readBrandMoney(db: Db, { from, to }: DayRange, startDay: Day): Promise<BrandMoney[]> {
  const isBooked = isPayoutBooked(sql`${startDay}::text::date`, sql`${to}::text::date`);
  return queryJson(
    db,
    sql`select number, floor(extract(epoch from created_at) * 1000) as made, brand_id as "brandId", day, name, amount::text,
      tds::text, reversed
    from (
      select 'P-' || id as number, created_at, brand_id, day, file_name as name, sums.*, undone_at is not null as reversed
      from brand_payouts payout, lateral (
        select sum(paid + gst - tds - withheld) as amount, sum(tds + withheld) as tds
        from brand_payout_lines where payout_id = payout.id and not repeated
      ) sums where (amount <> 0 or tds <> 0) and ${isBooked}
      union all
      select 'B-' || r.id, r.created_at, brand_id, r.day, concat_ws(', ', 'Against ' || number, reference), amount, tds,
        not ${RECEIPT_COUNTS}
      from brand_receipts r join invoices on invoices.id = invoice_id where reverses_id is null
    ) money where day between ${from}::text::date and ${to}::text::date order by day, created_at`,
  );
}
