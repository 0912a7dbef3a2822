import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import type { Line, NamedBuyer } from "@/lib/money/billing/document";
import type { Money } from "@/lib/values/money";

/** A bill that a customer saw on an engineer's phone, and that was refused when it reached the office. */
export type UnissuedBill = {
  id: number;
  eventKey: string;
  byName: string;
  refusal: string;
  shown: Money;
  pricesIncludeTax: boolean;
  lines: Line[];
  buyer: NamedBuyer | null;
};

/** Whether a row of `job_events` is a refused bill that the office has since issued. */
export const IS_ISSUED_SINCE = sql<boolean>`(deed -> 'refusal' is not null
  and exists (select from invoices where call_id = job_events.call_id and event_key = job_events.key))`;

/** Only its own invoice takes one off the call, so that neither a dismissal nor another bill can hide it. */
export function readUnissuedBills(db: Db, callId: number): Promise<UnissuedBill[]> {
  return queryJson(
    db,
    sql`select id, key as "eventKey", engineer_name as "byName", deed -> 'refusal' as refusal, deed -> 'shown' as shown,
      deed -> 'pricesIncludeTax' as "pricesIncludeTax", deed -> 'lines' as lines, deed -> 'buyer' as buyer
    from job_events
    where call_id = ${callId} and deed ->> 'kind' = 'invoice' and deed -> 'refusal' is not null and not ${IS_ISSUED_SINCE}
    order by id`,
  );
}
