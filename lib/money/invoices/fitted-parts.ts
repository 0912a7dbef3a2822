import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import type { SoldPart } from "@/lib/money/billing/document";
import { STILL_BILLS } from "@/lib/money/billing/standing";
import { STANDS } from "@/lib/stock/ledger/select-movements";
import type { FittedPart } from "./starting-lines";

/** The parts fitted on these calls, at the prices of their day, each with the quantity that no invoice lists yet. */
export async function readFittedParts(
  db: Db,
  callIds: number[],
): Promise<(FittedPart & { callId: number })[]> {
  const rows = await queryJson<SoldPart & { callId: number; covered: boolean; quantity: number }>(
    db,
    sql`select "callId", parts.id, fitted.name, unit, hsn, gst_rate as "gstRate", covered,
      coalesce(fitted.price, parts.price)::text as price,
      quantity - (
        select coalesce(sum((line ->> 'quantity')::numeric), 0) from invoices i, jsonb_array_elements(lines) line
        where call_id = "callId" and ${STILL_BILLS} and (line ->> 'partId')::integer = parts.id
          and (kinds = 1 or (line ->> 'covered')::boolean = covered)) as quantity
    from (
      select call_id as "callId", part_id, owner = 'brand' and brand_pays as covered, sum(quantity) as quantity,
        min(m.id) as first, (array_agg(part_name order by m.id desc))[1] as name, max(price) filter (where price > 0) as price,
        count(*) over (partition by call_id, part_id) as kinds
      from stock_movements m join calls on calls.id = call_id join warranties on warranties.id = warranty_id
      where call_id = any (${idArray(callIds)}) and kind = 'fit' and ${STANDS} group by 1, 2, 3
    ) fitted join parts on parts.id = part_id order by first`,
  );
  return rows.map(({ callId, covered, quantity, ...part }) => ({
    callId,
    part,
    quantity: Math.max(quantity, 0),
    covered,
  }));
}

export async function readUnbilledParts(
  db: Db,
  callIds: number[],
): Promise<(FittedPart & { callId: number })[]> {
  return (await readFittedParts(db, callIds)).filter(({ quantity }) => quantity > 0);
}
