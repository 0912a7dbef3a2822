import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { engineerLabelOf } from "@/lib/directory/masters/engineer-label";
import type { Actor } from "@/lib/platform/access/actor";
import { PART_NAME, seesCosts } from "@/lib/stock/catalogue/select-parts";
import { LINE_CALL } from "@/lib/stock/lines/select-lines";
import { type Defective, USUAL_RETURN_DAYS } from "./defective";

// The fragments here read a defective called `d`, its fit called `m`, and that fit's row of `parts`.

export const DEFECTIVES = sql`defectives d join stock_movements m on m.id = d.movement_id
  join parts on parts.id = m.part_id`;

export const IS_OWED = sql`d.state in ('withEngineer', 'inStore', 'sent')`;

export const RETURN_DAYS = sql`coalesce(
  (select days from return_terms where brand_id = d.brand_id), ${sql.raw(String(USUAL_RETURN_DAYS))})`;

export const DUE_ON = sql`(m.day + ${RETURN_DAYS})`;

/** The cost on the day of the fit. A part that came free, or has no cost yet, goes by today's cost or its price. */
export const VALUE = sql`coalesce(nullif(m.cost, 0), nullif(parts.cost, 0), nullif(m.price, 0), parts.price)`;

/** The earliest deadline first, unless `order` says otherwise. */
export function selectDefectives(
  db: Db,
  actor: Actor,
  where: SQL,
  order: SQL = sql`${DUE_ON}, d.id`,
): Promise<Defective[]> {
  return queryJson(
    db,
    sql`select d.id, ${PART_NAME}::jsonb || jsonb_build_object('name', m.part_name, 'hsn', parts.hsn) as part,
      (select ${LINE_CALL} from calls where id = m.call_id) as call, m.line_id as "lineId",
      d.brand_id as "brandId", (select name from brands where id = d.brand_id) as brand, d.state,
      m.engineer_id as "engineerId", ${sql.raw(engineerLabelOf("m.engineer_id"))} as engineer,
      m.day as "fittedOn", ${DUE_ON} as "dueOn", challan_id as "challanId", handed_in_on as "handedInOn",
      ${seesCosts(actor) ? sql`${VALUE}::text as value, debit::text,` : undefined} settled_on as "settledOn", d.note
    from ${DEFECTIVES} where ${where} order by ${order}`,
  );
}
