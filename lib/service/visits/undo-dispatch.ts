import { and, eq, getTableColumns, isNull, sql } from "drizzle-orm";
import { idArray } from "@/db/ids";
import { dispatchedVisits, dispatches, visits } from "@/db/schema/visits";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { describeChanged, type LeftCall } from "./left-calls";
import { lockForDispatch, writeMoves } from "./write-moves";

/** `dayless` counts those restored that have no day again. */
export type Undone = { restored: number; dayless: number; left: LeftCall[] };

/** Gives the calls of a plan or a move what they had before. One that has changed since is left and named. */
export const undoDispatch = command({
  roles: STAFF,
  input: byId,
  keyedAs: "undoDispatch",
  lane: "long",
  async run({ db, actor, input: { id } }): Promise<Undone> {
    const [dispatch] = await db.select().from(dispatches).where(eq(dispatches.id, id)).for("update");
    if (!dispatch) throw new Refusal("notFound", "This dispatch is too old to undo");
    if (dispatch.undoneAt) throw new Refusal("conflict", "This has been undone already");
    await db.update(dispatches).set({ undoneAt: new Date() }).where(eq(dispatches.id, id));

    const lines = await db
      .select({ ...getTableColumns(dispatchedVisits), callId: visits.callId })
      .from(dispatchedVisits)
      .innerJoin(visits, eq(visits.id, dispatchedVisits.visitId))
      .where(eq(dispatchedVisits.dispatchId, id));
    const idsOf = (some: typeof lines): number[] => some.map(({ callId }) => callId);
    const cards = await lockForDispatch(db, idsOf(lines));
    const isUntouched = ({ callId, stamp }: (typeof lines)[number]): boolean =>
      cards.get(callId)?.stamp === stamp;
    const untouched = lines.filter(isUntouched);

    await writeMoves(
      db,
      { actor, source: "unplan" },
      untouched.map((line) => ({
        callId: line.callId,
        engineerId: line.formerEngineerId,
        day: line.formerDay,
        slot: line.formerSlot,
      })),
    );
    // Putting back the day of a visit that had ended must not book it again.
    const hadEnded = idsOf(untouched.filter(({ formerEnded }) => formerEnded));
    await db
      .update(visits)
      .set({ outcome: "moved", endedAt: new Date() })
      .where(and(sql`call_id = any (${idArray(hadEnded)})`, isNull(visits.outcome)));
    const left = await describeChanged(db, idsOf(lines.filter((line) => !isUntouched(line))));
    const dayless = untouched.filter(({ formerDay }) => formerDay === null).length;
    return { restored: untouched.length, dayless, left };
  },
});
