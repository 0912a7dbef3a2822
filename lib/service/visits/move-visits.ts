import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { dispatches } from "@/db/schema/visits";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { command } from "@/lib/platform/access/operation";
import type { Card } from "./card";
import { type Move, movesInput } from "./inputs";
import { judgeMoves } from "./judge-moves";
import type { LeftCall } from "./left-calls";
import { hasEnded } from "./visit";
import { lockForDispatch, writeMoves } from "./write-moves";

/** `dispatchId` is for the undo, and is null when nothing moved. A call that was already so is in neither count. */
export type Moved = { dispatchId: number | null; moved: number; left: LeftCall[] };

const KEPT_DAYS = 7;

type Dispatch = { actor: Actor; isPlan: boolean };

async function remember(
  db: Db,
  { actor, isPlan }: Dispatch,
  before: Map<number, Card>,
  after: Card[],
): Promise<number> {
  await db.delete(dispatches).where(sql`created_at < now() - make_interval(days => ${KEPT_DAYS})`);
  const [dispatch] = await db.insert(dispatches).values({ isPlan, byName: actor.name }).returning();
  if (!dispatch) throw new Error("The dispatch was not stored");
  const lines = after.flatMap(({ callId, visitId, stamp }) => {
    const former = before.get(callId);
    if (!former || visitId === null) return [];
    return {
      visitId,
      stamp,
      engineerId: former.engineerId,
      day: former.day,
      slot: former.slot,
      ended: hasEnded(former.state),
    };
  });
  await db.execute(sql`
    insert into dispatched_visits (dispatch_id, visit_id, stamp, former_engineer_id, former_day, former_slot, former_ended)
    select ${dispatch.id}::integer, line.* from json_to_recordset(${JSON.stringify(lines)}::text::json)
      as line ("visitId" integer, stamp text, "engineerId" integer, day date, slot text, ended boolean)`);
  return dispatch.id;
}

async function dispatch(db: Db, by: Dispatch, moves: Move[]): Promise<Moved> {
  const cards = await lockForDispatch(
    db,
    moves.map(({ callId }) => callId),
  );
  const { accepted, left } = await judgeMoves(db, moves, cards);
  if (accepted.length === 0) return { dispatchId: null, moved: 0, left };
  const author = { actor: by.actor, source: by.isPlan ? "plan" : "board" } as const;
  const after = await writeMoves(
    db,
    author,
    accepted.map(({ move }) => move),
  );
  return { dispatchId: await remember(db, by, cards, after), moved: accepted.length, left };
}

/** Gives calls an engineer, a day or a slot, or takes them away. Each that cannot move is left and named. */
export const moveVisits = command({
  roles: STAFF,
  input: movesInput,
  keyedAs: "moveVisits",
  run: ({ db, actor, input }): Promise<Moved> => dispatch(db, { actor, isPlan: false }, input.visits),
});

/** As `moveVisits`, but the board goes on offering to undo it. */
export const confirmPlan = command({
  roles: STAFF,
  input: movesInput,
  keyedAs: "confirmPlan",
  lane: "long",
  run: ({ db, actor, input }): Promise<Moved> => dispatch(db, { actor, isPlan: true }, input.visits),
});
