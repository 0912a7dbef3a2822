import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import type { Actor } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import type { Owner } from "@/lib/stock/catalogue/part";
import type { Day } from "@/lib/values/day";
import type { Movement, MovementKind } from "./movement";
import { findMovement } from "./select-movements";

// The only code that adds to the ledger. Its callers hold the stock's lock, and have checked that there is enough.

export type Posting = {
  kind: MovementKind;
  partId: number;
  owner: Owner;
  quantity: number;
  engineerId?: number | null;
  callId?: number | null;
  lineId?: number | null;
  note?: string | null;
  flagged?: boolean;
  /** The customer pays nothing for it. */
  free?: boolean;
  day?: Day;
};

/** Adds to the balances what the movements called `m` that `where` keeps did. */
export async function addToBalances(db: Db, where: SQL, places: SQL = sql`true`): Promise<void> {
  const sums = sql`(select part_id, place, owner, sum(change) as change
    from stock_movements m, lateral (values (0, store_change), (engineer_id, engineer_change)) side (place, change)
    where ${where} and ${places} and change <> 0 group by 1, 2, 3) sums`;
  const isPlace = sql`(b.part_id, coalesce(b.engineer_id, 0), b.owner) = (sums.part_id, place, sums.owner)`;
  // Not an upsert, which would hold a change that is negative against the store's check.
  await db.execute(sql`insert into stock_balances (part_id, engineer_id, owner, quantity)
    select part_id, nullif(place, 0), owner, 0 from ${sums} on conflict do nothing`);
  await db.execute(
    sql`update stock_balances b set quantity = quantity + change from ${sums} where ${isPlace}`,
  );
  await db.execute(sql`delete from stock_balances b using ${sums} where ${isPlace} and quantity = 0`);
}

async function add(db: Db, actor: Actor, rows: SQL): Promise<number[]> {
  const added = await queryRows<{ id: number }>(
    db,
    sql`insert into stock_movements (kind, reverses_id, part_id, owner, quantity, engineer_id, call_id, line_id, brand_id,
      part_name, engineer_name, cost, price, note, flagged, day, by_name)
    select *, ${actor.name}::text from (${rows}) fresh returning id`,
  );
  const ids = added.map(({ id }) => id);
  await addToBalances(db, sql`m.id = any (${idArray(ids)})`);
  return ids;
}

export function postAll(db: Db, actor: Actor, postings: Posting[]): Promise<number[]> {
  return add(
    db,
    actor,
    sql`select kind, null::integer, "partId", owner, quantity, "engineerId", "callId", "lineId",
      (select brand_id from calls where id = "callId" and kind = 'fit'), parts.name,
      (select name from engineers where id = "engineerId"), cost, case when free then 0 else price end,
      note, flagged is true, coalesce(day, ${today()}::text::date)
    from rows from (json_to_recordset(${JSON.stringify(postings)}::text::json) as (
      kind text, "partId" integer, owner text, quantity numeric, "engineerId" integer, "callId" integer,
      "lineId" integer, note text, flagged boolean, free boolean, day date)) with ordinality posting
    join parts on parts.id = "partId" order by ordinality`,
  );
}

export async function post(db: Db, actor: Actor, posting: Posting): Promise<Movement> {
  const [id = 0] = await postAll(db, actor, [posting]);
  return findMovement(db, actor, id);
}

/** It is dated today, and has the prices of the movement that it takes back. */
export async function postOpposite(db: Db, actor: Actor, { id }: Movement): Promise<Movement> {
  const [added = 0] = await add(
    db,
    actor,
    sql`select kind, id, part_id, owner, -quantity, engineer_id, call_id, line_id, brand_id, part_name, engineer_name,
      cost, price, null::text, false, ${today()}::text::date from stock_movements where id = ${id}`,
  );
  return findMovement(db, actor, added);
}
