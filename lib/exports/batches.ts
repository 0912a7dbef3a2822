import { setImmediate as giveOthersATurn } from "node:timers/promises";
import { and, gt, inArray, lte, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/access/actor";
import type { Call } from "@/lib/calls/call";
import { selectCalls } from "@/lib/calls/select-calls";

export const BATCH_SIZE = 40_000;
const PIECE_SIZE = 500;

/**
 * Exports go in the order of ids, which no edit changes. So stretches of ids that do not overlap
 * never repeat or drop a call, whatever is added, edited or deleted while they are read.
 */
export type Batch = { afterId: number; lastId: number; count: number };

type Stretch = { afterId: number; lastId?: number | undefined; limit?: number | undefined };

function idsIn(db: Db, condition: SQL, { afterId, lastId, limit }: Stretch): SQL {
  const ids = db
    .select({ id: calls.id })
    .from(calls)
    .where(and(condition, gt(calls.id, afterId), lastId === undefined ? undefined : lte(calls.id, lastId)))
    .orderBy(calls.id);
  return sql`${limit === undefined ? ids : ids.limit(limit)} as stretch`;
}

/** Cuts the first `most` matching calls after `afterId` into batches, with one short query for each. */
export async function cutBatches(db: Db, condition: SQL, afterId = 0, most = Infinity): Promise<Batch[]> {
  const batches: Batch[] = [];
  for (let left = most; left > 0; left -= BATCH_SIZE) {
    const stretch = { afterId: batches.at(-1)?.lastId ?? afterId, limit: Math.min(left, BATCH_SIZE) };
    const [found] = await db
      .select({ lastId: sql<number>`max(id)`, count: sql<number>`count(*)::int` })
      .from(idsIn(db, condition, stretch));
    if (!found?.count) break;
    batches.push({ afterId: stretch.afterId, ...found });
    if (found.count < stretch.limit) break;
    await giveOthersATurn();
  }
  return batches;
}

export async function matchingIds(db: Db, condition: SQL, stretch: Stretch): Promise<number[]> {
  const [found] = await db
    .select({ ids: sql<string | null>`string_agg(id::text, ',' order by id)` })
    .from(idsIn(db, condition, stretch));
  return found?.ids?.split(",").map(Number) ?? [];
}

/** Reads a piece only when it is asked for, and holds no connection in between. */
export async function* callsInPieces(
  db: Db,
  actor: Actor,
  visible: SQL,
  ids: number[],
): AsyncGenerator<Call[]> {
  for (let start = 0; start < ids.length; start += PIECE_SIZE) {
    const piece = inArray(calls.id, ids.slice(start, start + PIECE_SIZE));
    yield await selectCalls(db, actor, and(piece, visible), [sql`id`]);
    // The embedded database answers without ever returning to the event loop.
    await giveOthersATurn();
  }
}
