import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { RECEIPT_COUNTS } from "@/lib/money/billing/booked";
import { WITH_STANDING } from "@/lib/money/billing/invoice-standing";
import { OPEN } from "@/lib/money/billing/open-accounts";
import type { Money } from "@/lib/values/money";

export type Overpaid = { id: number; number: string; amount: Money };

/** Brands' invoices that are paid too much and have a typed receipt, which payout files of other amounts may have repeated. */
export function readPaidTwice(db: Db): Promise<Overpaid[]> {
  return queryJson(
    db,
    sql`select d.id, d.number, (-standing.balance)::text as amount
    from (select * from invoices d where id = any (${OPEN.invoices})
      and (select bool_or(${RECEIPT_COUNTS}) from brand_receipts r where invoice_id = d.id) offset 0) d
    ${WITH_STANDING} where standing.balance < 0 order by d.id`,
  );
}
