import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import type { Buyer, Line } from "@/lib/money/billing/document";
import { STILL_BILLS } from "@/lib/money/billing/standing";
import type { Money } from "@/lib/values/money";

/** A bill that a customer saw on an engineer's phone, and that was refused when it reached the office. */
export type UnissuedBill = {
  id: number;
  byName: string;
  refusal: string;
  shown: Money;
  pricesIncludeTax: boolean;
  lines: Line[];
  /** As much as he typed of it. */
  buyer: Record<keyof Pick<Buyer, "name" | "address" | "gstin">, string | null> | null;
};

/** An invoice that follows one replaces it. So does an earlier invoice, once the office has dismissed it as late work. */
export function readUnissuedBills(db: Db, callId: number): Promise<UnissuedBill[]> {
  return queryJson(
    db,
    sql`select id, engineer_name as "byName", deed -> 'refusal' as refusal, deed -> 'shown' as shown,
      deed -> 'pricesIncludeTax' as "pricesIncludeTax", deed -> 'lines' as lines, deed -> 'buyer' as buyer
    from job_events sent
    where call_id = ${callId} and deed ->> 'kind' = 'invoice' and deed -> 'refusal' is not null and not exists (
      select from invoices i where i.call_id = ${callId}
        and (i.created_at > sent.created_at or (sent.decision is not null and ${STILL_BILLS})))
    order by id`,
  );
}
