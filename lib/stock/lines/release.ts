import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { readHolding } from "@/lib/stock/ledger/balances";
import { exact } from "@/lib/values/quantity";
import type { PartLine } from "./line";
import { lockLines } from "./select-lines";
import { AWAITED_AGAIN, changeLine } from "./write-line";

/**
 * The lines that count on more than a place now has: set aside in the store, or issued to the engineer. Open calls
 * keep theirs first, the longest waiting before the rest.
 */
export async function uncoveredLines(db: Db, partId: number, engineerId: number | null): Promise<PartLine[]> {
  const isHere = engineerId
    ? sql`state = 'issued' and l.engineer_id = ${engineerId}`
    : sql`state = 'received'`;
  const lines = await lockLines(db, sql`l.part_id = ${partId} and ${isHere}`);
  const left = await readHolding(db, partId, engineerId);
  return lines
    .sort((a, b) => Number(b.call.live) - Number(a.call.live))
    .filter(({ owner, quantity }) => {
      if (!owner || left[owner] < quantity) return true;
      left[owner] = exact(left[owner] - quantity);
      return false;
    });
}

/** `usedOn` is the call that got the stock, whose other lines of that part have been met. */
type Loss = { partId: number; engineerId: number | null; why: string; usedOn?: number };

/** After stock has left a place, each call whose part went with it waits again. */
export async function releaseUncovered(
  db: Db,
  actor: Actor,
  { partId, engineerId, why, usedOn }: Loss,
): Promise<void> {
  for (const line of await uncoveredLines(db, partId, engineerId)) {
    if (line.call.live && line.call.id !== usedOn)
      await changeLine(db, actor, line, AWAITED_AGAIN, { deed: "released", detail: why });
    else await changeLine(db, actor, line, { state: "cancelled" }, { deed: "cancelled", detail: why });
  }
}
