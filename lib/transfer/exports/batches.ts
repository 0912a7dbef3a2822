import { setImmediate as giveOthersATurn } from "node:timers/promises";
import { and, gt, lte, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { calls } from "@/db/schema/calls";
import { letOthersFinish } from "@/lib/platform/access/activity";

export const BATCH_SIZE = 40_000;
/** Long enough for a phone's list, which takes dozens of round trips. */
const GIVES_WAY_MS = 200;
const PIECE_SIZE = 400;

/**
 * Exports go in the order of ids, which no edit changes. So stretches of ids that do not overlap
 * never repeat or drop a call, whatever is added, edited or deleted while they are read.
 */
export type Batch = { afterId: number; lastId: number; count: number };

type Stretch = { afterId: number; lastId?: number | undefined; skip?: number; limit?: number | undefined };

function idsIn(db: Db, condition: SQL, { afterId, lastId, skip = 0, limit }: Stretch): SQL {
  const ids = db
    .select({ id: calls.id })
    .from(calls)
    .where(and(condition, gt(calls.id, afterId), lastId === undefined ? undefined : lte(calls.id, lastId)))
    .orderBy(calls.id)
    .offset(skip);
  return sql`${limit === undefined ? ids : ids.limit(limit)} as stretch`;
}

/** Cuts the matching calls into batches, with one short query for each. */
export async function cutBatches(db: Db, condition: SQL): Promise<Batch[]> {
  const batches: Batch[] = [];
  for (;;) {
    const stretch = { afterId: batches.at(-1)?.lastId ?? 0, limit: BATCH_SIZE };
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

/** Reads one piece ahead of the one being written, and holds no connection in between. */
export async function* inPieces<Row>(
  ids: number[],
  read: (piece: SQL) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  function readFrom(start: number): Promise<Row[]> {
    const piece = sql`id = any (${idArray(ids.slice(start, start + PIECE_SIZE))})`;
    const reading = read(piece);
    // A failure is raised when the piece is awaited, which an abandoned download never does.
    reading.catch(() => {});
    return reading;
  }

  let next = readFrom(0);
  for (let start = PIECE_SIZE; start < ids.length + PIECE_SIZE; start += PIECE_SIZE) {
    const piece = await next;
    if (start < ids.length) next = readFrom(start);
    await letOthersFinish(GIVES_WAY_MS);
    yield piece;
  }
}
