import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { RECEIPT_COUNTS } from "@/lib/money/billing/booked";
import type { Money } from "@/lib/values/money";
import { WITH_STANDING } from "./select-invoices";

export type Overpaid = { id: number; number: string; amount: Money };

/** Brands' invoices that are paid too much and have a typed receipt, which payout files of other amounts may have repeated. */
export function readPaidTwice(db: Db): Promise<Overpaid[]> {
  return queryJson(
    db,
    sql`select d.id, d.number, (-standing.balance)::text as amount
    from (select * from invoices where id in (select invoice_id from brand_receipts r where ${RECEIPT_COUNTS})) d
    ${WITH_STANDING} where standing.balance < 0 order by d.id`,
  );
}
