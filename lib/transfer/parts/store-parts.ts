import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { OWNERS } from "@/lib/stock/catalogue/part";
import { type Posting, postAll } from "@/lib/stock/ledger/post";
import type { Accepted } from "./judge";

const ROWS_WORTH_NEW_STATISTICS = 500;

const COLUMNS = sql`name, brand_id, unit, hsn, gst_rate, cost, price, reorder_level, returnable`;
const VALUES = sql`listed.name, "brandId", listed.unit, listed.hsn, "gstRate", listed.cost, listed.price,
  "reorderLevel", listed.returnable`;

function listed(rows: Accepted[]): SQL {
  const records = JSON.stringify(rows.map(({ before, after }) => ({ ...after, id: before?.id })));
  return sql`json_to_recordset(${records}::text::json) as listed (id integer, code text, name text, "brandId" integer,
    unit text, hsn text, "gstRate" numeric, cost numeric, price numeric, "reorderLevel" numeric, returnable boolean)`;
}

/** The caller holds the stock's lock, and judged the rows under it. */
export async function storeParts(db: Db, actor: Actor, accepted: Accepted[]): Promise<void> {
  const added = await queryRows<{ id: number; code: string }>(
    db,
    sql`insert into parts (code, ${COLUMNS})
    select code, ${VALUES} from ${listed(accepted.filter(({ before }) => !before))} returning id, code`,
  );
  await db.execute(sql`update parts set (${COLUMNS}) = (${VALUES}), version = version + 1
    from ${listed(accepted.filter(({ changed }) => changed.length > 0))} where parts.id = listed.id`);

  const ids = new Map(added.map(({ id, code }) => [code, id]));
  const postings = accepted.flatMap(({ before, after, opening }) =>
    OWNERS.flatMap((owner): Posting | [] => {
      const [partId, quantity] = [before?.id ?? ids.get(after.code), opening?.[owner]];
      return partId && quantity ? { kind: "receive", partId, owner, quantity, note: "Opening stock" } : [];
    }),
  );
  if (postings.length > 0) await postAll(db, actor, postings);
  if (added.length + postings.length >= ROWS_WORTH_NEW_STATISTICS)
    await db.execute(sql`analyze (skip_locked) parts (id, active, brand_id, reorder_level), stock_balances`);
}
