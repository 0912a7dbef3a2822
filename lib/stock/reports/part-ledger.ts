import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput, orEmpty } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import type { Movement } from "@/lib/stock/ledger/movement";
import { selectMovements } from "@/lib/stock/ledger/select-movements";
import { selectCarried } from "@/lib/stock/store/bags";
import type { Carried } from "@/lib/stock/store/queue";
import { exact } from "@/lib/values/quantity";

const A_PAGE = 50;

/** `storeAfter` is what the store then had, ours and the brand's together. */
export type LedgerRow = Movement & { storeAfter: number };

/** The newest first. It counts back from today's balance, so the first page is as quick for an old part as a new. */
export async function readLedger(
  db: Db,
  actor: Actor,
  partId: number,
  before: number | null,
  limit: number | null,
): Promise<LedgerRow[]> {
  const movements = await selectMovements(
    db,
    actor,
    sql`part_id = ${partId} ${before ? sql`and id < ${before}` : undefined} order by id desc limit ${limit}`,
  );
  const [top] = await queryJson<{ held: number }>(
    db,
    sql`select (select coalesce(sum(quantity), 0) from stock_balances where part_id = ${partId} and engineer_id is null)
      - (select coalesce(sum(store_change), 0) from stock_movements where part_id = ${partId} and id > ${movements[0]?.id ?? null}::integer)
      as held`,
  );
  let held = top?.held ?? 0;
  return movements.map((movement) => {
    const storeAfter = held;
    held = exact(held - movement.storeChange);
    return { ...movement, storeAfter };
  });
}

export type PartLedger = { movements: LedgerRow[]; more: boolean; carried: Carried[] };

export const listLedger = query({
  ...STOREKEEPERS,
  input: z.object({
    partId: idInput,
    /** The id of the last movement of the page before. */
    before: orEmpty(idInput).default(null),
  }),
  async run({ db, actor, input: { partId, before } }): Promise<PartLedger> {
    const rows = await readLedger(db, actor, partId, before, A_PAGE + 1);
    const carried = await selectCarried(db, sql`b.part_id = ${partId}`);
    return { movements: rows.slice(0, A_PAGE), more: rows.length > A_PAGE, carried };
  },
});
