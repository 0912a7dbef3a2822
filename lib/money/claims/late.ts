import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { MergeListener } from "@/lib/service/merges/announce-merge";
import { DUE_FROM_BRAND } from "./claimed";
import { holdClaims } from "./unpaid";

/** Brings `late_claims` up to date for the calls that `where` keeps. A month's invoice is issued holding the claims. */
export async function refreshLate(db: Db, where: SQL): Promise<void> {
  await db.execute(sql`
    with judged as materialized (
      select id, brand_id, warranty_id, ${DUE_FROM_BRAND} <> 0
        and exists (select from invoices i where i.brand_id = calls.brand_id and brand_month = to_char(gd_date, 'YYYY-MM'))
        and (select invoice_id from invoice_calls where call_id = calls.id and stands) is null as is_late
      from calls where ${where}
    ), gone as (delete from late_claims where call_id in (select id from judged where is_late is not true))
    insert into late_claims (call_id, brand_id, warranty_id) select id, brand_id, warranty_id from judged where is_late
    on conflict (call_id) do update set brand_id = excluded.brand_id, warranty_id = excluded.warranty_id`);
}

/** Each brand's invoiced months now count for the other's calls too. */
export const joinLateClaims: MergeListener = async (db, _actor, { kind, intoId }) => {
  if (kind !== "brand") return;
  await holdClaims(db);
  await refreshLate(db, sql`brand_id = ${intoId}`);
};
