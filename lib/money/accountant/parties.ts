import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";

/** A buyer with a ledger of their own. What follows the name keeps namesakes apart, and a buyer called Cash out of the cash. */
export type Party = { ledger: string; gstin: string | null };

/** Firms by GSTIN, under the name on their first invoice however it is spelt later, and brands by id. */
export type Parties = { firms: Record<string, Party>; brands: Record<number, Party> };

export async function readParties(db: Db): Promise<Parties> {
  const firms = await queryJson<{ name: string; gstin: string }>(
    db,
    sql`select distinct on (gstin) buyer ->> 'gstin' as gstin, buyer ->> 'name' as name from invoices
    where brand_id is null and cancelled_on is null and buyer ->> 'gstin' is not null order by gstin, id`,
  );
  const brands = await queryJson<{ id: number; name: string; gstin: string | null }>(
    db,
    sql`select id, name, (select buyer ->> 'gstin' from invoices where brand_id = brands.id order by id desc limit 1) as gstin from brands`,
  );
  return {
    firms: Object.fromEntries(
      firms.map(({ name, gstin }) => [gstin, { ledger: `${name} (${gstin})`, gstin }]),
    ),
    brands: Object.fromEntries(
      brands.map(({ id, name, gstin }) => [id, { ledger: `${name} (brand)`, gstin }]),
    ),
  };
}
