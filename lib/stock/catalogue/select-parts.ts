import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { parts } from "@/db/schema/stock";
import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Part } from "./part";

// The fragments here read a row of `parts`.

export const seesCosts = (actor: Actor): boolean => hasDuty(actor, "accounts");

const BRAND = sql`(select name from brands where id = parts.brand_id)`;

export const PART_NAME = sql`json_build_object(
  'id', parts.id, 'code', parts.code, 'name', parts.name, 'unit', parts.unit, 'brand', ${BRAND})`;

/** The rows have an owner and a quantity. */
export const holdingOf = (rows: SQL): SQL => sql`(select json_build_object(
  'centre', coalesce(sum(quantity) filter (where owner = 'centre'), 0),
  'brand', coalesce(sum(quantity) filter (where owner = 'brand'), 0)) from (${rows}) held)`;

const IN_STORE = sql`select owner, quantity from stock_balances where part_id = parts.id and engineer_id is null`;
const LESS_SET_ASIDE = sql`${IN_STORE} union all
  select owner, -quantity from part_lines where part_id = parts.id and state = 'received'`;

export const FREE = holdingOf(LESS_SET_ASIDE);

export const IS_LOW = sql`(parts.active and parts.reorder_level is not null
  and parts.reorder_level >= (select coalesce(sum(quantity), 0) from (${LESS_SET_ASIDE}) free))`;

/** `rest` is a condition, and may go on to an order and a limit. */
export function selectParts(db: Db, actor: Actor, rest: SQL): Promise<Part[]> {
  return queryJson(
    db,
    sql`select id, version, code, name, unit, brand_id as "brandId", ${BRAND} as brand, hsn, gst_rate as "gstRate",
      ${seesCosts(actor) ? sql`cost::text,` : undefined} price::text, reorder_level as "reorderLevel", returnable, active,
      ${holdingOf(IN_STORE)} as "inStore", ${FREE} as free,
      (select coalesce(sum(quantity), 0) from stock_balances where part_id = parts.id and engineer_id is not null)
        as "withEngineers"
    from (select * from parts where ${rest}) parts`,
  );
}

export async function findPart(db: Db, actor: Actor, id: number): Promise<Part> {
  const [part] = await selectParts(db, actor, sql`id = ${id}`);
  if (!part) throw Refusal.onField("notFound", "partId", "Part not found. It may have been deleted.");
  return part;
}

/** A centre with no part in use sees nothing of stock on its calls and phones. */
export async function keepsStock(db: Db): Promise<boolean> {
  return (await db.select({ id: parts.id }).from(parts).where(sql`active`).limit(1)).length > 0;
}
