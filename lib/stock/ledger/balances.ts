import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import { idInput, orEmpty } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { Holding } from "@/lib/stock/catalogue/part";
import { holdingOf } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import type { Balance } from "./movement";

/** No engineer means the store. */
export async function readHolding(db: Db, partId: number, engineerId: number | null): Promise<Holding> {
  const rows = sql`select owner, quantity from stock_balances
    where part_id = ${partId} and coalesce(engineer_id, 0) = ${engineerId ?? 0}`;
  const [row] = await queryJson<{ held: Holding }>(db, sql`select ${holdingOf(rows)} as held`);
  return row?.held ?? { centre: 0, brand: 0 };
}

/** A part that is asked for by its id has a row for the store, even when that is empty. */
export const listBalances = query({
  ...STOREKEEPERS,
  input: z.object({ partId: orEmpty(idInput).default(null), engineerId: orEmpty(idInput).default(null) }),
  run: ({ db, input: { partId, engineerId } }): Promise<Balance[]> =>
    queryJson(
      db,
      sql`select part_id as "partId", engineer_id as "engineerId", sum(quantity) as quantity,
        coalesce(sum(quantity) filter (where owner = 'brand'), 0) as "brandOwned"
      from (select part_id, engineer_id, owner, quantity from stock_balances
        union all select id, null, 'centre', 0 from parts where id = ${partId}::integer) held
      where ${partId ? sql`part_id = ${partId}` : sql`true`} and ${engineerId ? sql`engineer_id = ${engineerId}` : sql`true`}
      group by 1, 2 order by 1, 2 nulls first`,
    ),
});
