import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { addHistory } from "@/lib/service/calls/add-history";
import { announceDeed } from "@/lib/service/calls/change/announce-deed";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { addRepeatedVisits } from "./add-visits";
import type { Card } from "./card";
import type { Move } from "./inputs";
import { readCards } from "./read-cards";
import type { VisitDeed } from "./visit";

/** Dispatchers take turns, so that two cannot both fill an engineer's last place. Returns the calls as they now are. */
export async function lockForDispatch(db: Db, callIds: number[]): Promise<Map<number, Card>> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.dispatch'))`);
  // Holds off a merge or a delete, which locks its engineer before his calls.
  await db.execute(sql`select count(*) from (select from engineers order by id for key share) locked`);
  await db.execute(sql`select count(*) from (
    select from calls where id = any (${idArray(callIds)}) order by id for no key update) locked`);
  return new Map((await readCards(db, callIds)).map((card) => [card.callId, card]));
}

/** Stores moves of calls that are locked, and returns their new cards. */
export async function writeMoves(db: Db, author: Author, moves: Move[]): Promise<Card[]> {
  const ids = moves.map(({ callId }) => callId);
  const asked = sql`json_to_recordset(${JSON.stringify(moves)}::text::json)
    as move ("callId" integer, "engineerId" integer, day date)`;
  await changeCalls(db, author, {
    set: { engineerId: sql`move."engineerId"`, visitDate: sql`move.day` },
    from: asked,
    where: sql`calls.id = move."callId"`,
  });
  await addRepeatedVisits(db, ids);
  await writeSlots(db, author, moves);
  return readCards(db, ids);
}

/** Gives each call's present visit its slot, where one is named. */
export async function writeSlots(
  db: Db,
  author: Author,
  moves: Pick<Move, "callId" | "slot">[],
): Promise<void> {
  const named = moves.filter(({ slot }) => slot !== undefined);
  if (named.length === 0) return;
  const asked = sql`json_to_recordset(${JSON.stringify(named)}::text::json) as move ("callId" integer, slot text)`;
  const differs = sql`v.call_id = move."callId" and v.outcome is null and v.slot is distinct from move.slot`;
  const changing = await queryRows<{ id: number }>(
    db,
    sql`select v.call_id as id from visits v, ${asked} where ${differs}`,
  );
  await announceDeed(
    db,
    "slot",
    changing.map(({ id }) => id),
  );
  const changed = await queryRows<{ callId: number } & Omit<VisitDeed, "deed">>(
    db,
    sql`update visits v set slot = move.slot from ${asked} where ${differs}

      returning v.call_id as "callId", v.engineer_name as engineer, v.day::text, v.slot`,
  );
  await addHistory(
    db,
    author,
    changed.map(({ callId, ...visit }) => ({ callId, changes: { visit: { deed: "slot", ...visit } } })),
  );
}
