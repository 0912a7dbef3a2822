import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { PART_NAME, seesCosts } from "@/lib/stock/catalogue/select-parts";
import type { Movement } from "./movement";

/** For a row of `stock_movements` that is called `m`. */
const IS_REVERSED = sql`exists (select from stock_movements later where later.reverses_id = m.id)`;
export const STANDS = sql`(m.reverses_id is null and not ${IS_REVERSED})`;

/** Whether a day is in these months, written as `2026-04`. */
export const inMonths = (day: SQL, first: string, last = first): SQL =>
  sql`(${day} >= ${`${first}-01`}::text::date and ${day} < (${`${last}-01`}::text::date + interval '1 month')::date)`;

/** `rest` is a condition on `m`, and may go on to an order and a limit. */
export function selectMovements(db: Db, actor: Actor, rest: SQL): Promise<Movement[]> {
  return queryJson(
    db,
    sql`select m.id, kind, owner, quantity, store_change as "storeChange", engineer_change as "engineerChange",
      (select ${PART_NAME}::jsonb || jsonb_build_object('name', part_name) from parts where id = m.part_id) as part,
      engineer_id as "engineerId", engineer_name as "engineerName", call_id as "callId", line_id as "lineId",
      (select coalesce(call_number, customer_name) from calls where id = m.call_id) as call,
      ${seesCosts(actor) ? sql`cost::text, price::text,` : undefined}
      note, flagged, reverses_id as "reversesId", ${IS_REVERSED} as reversed, day, by_name as "byName"
    from (select * from stock_movements m where ${rest}) m`,
  );
}

export async function findMovement(db: Db, actor: Actor, id: number): Promise<Movement> {
  const [movement] = await selectMovements(db, actor, sql`id = ${id}`);
  if (!movement) throw new Refusal("notFound", "There is no such movement");
  return movement;
}
