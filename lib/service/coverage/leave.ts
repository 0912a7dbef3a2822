import { and, eq, gte, inArray, lte } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { leaves } from "@/db/schema/coverage";
import { findMaster } from "@/lib/directory/masters/records";
import { STAFF } from "@/lib/platform/access/actor";
import { byId, dayInput, idInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Day, daysBetween } from "@/lib/values/day";
import { type DayRange, formatDays } from "@/lib/values/day-range";
import type { Leave } from "./coverage";

export type MarkedLeave = Leave & { engineerId: number };

/** Longer than this is nearly always a slip in the year. */
const LONGEST_LEAVE = 366;

const LEAVE = {
  id: leaves.id,
  engineerId: leaves.engineerId,
  from: leaves.firstDay,
  to: leaves.lastDay,
};

const leaveInput = z.object({ engineerId: idInput, from: dayInput, to: dayInput });

function checkDays(from: Day, to: Day): void {
  if (to < from) throw Refusal.onField("invalid", "to", "The last day is before the first");
  if (daysBetween(from, to) >= LONGEST_LEAVE)
    throw Refusal.onField("invalid", "to", "Leave can be a year at most. For longer, disable the engineer.");
}

function leaveOverlapping(db: Db, engineerId: number, { from, to }: DayRange): Promise<MarkedLeave[]> {
  return db
    .select(LEAVE)
    .from(leaves)
    .where(and(eq(leaves.engineerId, engineerId), lte(leaves.firstDay, to), gte(leaves.lastDay, from)))
    .orderBy(leaves.id);
}

/** Joins the days to any leave that they overlap, which keeps its id. The engineer's row must be locked. */
export async function storeLeave(
  db: Db,
  engineerId: number,
  { from, to }: DayRange,
  byName: string,
): Promise<MarkedLeave> {
  const overlapping = await leaveOverlapping(db, engineerId, { from, to });
  const days = [from, to, ...overlapping.flatMap((leave) => [leave.from, leave.to])].sort();
  const span = { firstDay: days[0] ?? from, lastDay: days.at(-1) ?? to };
  const [kept, ...absorbed] = overlapping.map(({ id }) => id);
  if (absorbed.length > 0) await db.delete(leaves).where(inArray(leaves.id, absorbed));
  const [stored] = kept
    ? await db.update(leaves).set(span).where(eq(leaves.id, kept)).returning(LEAVE)
    : await db
        .insert(leaves)
        .values({ engineerId, byName, ...span })
        .returning(LEAVE);
  if (!stored) throw new Error("The leave was not stored");
  return stored;
}

export const markLeave = command({
  roles: STAFF,
  keyedAs: "markLeave",
  input: leaveInput,
  async run({ db, actor, input: { engineerId, from, to } }): Promise<MarkedLeave> {
    checkDays(from, to);
    await findMaster(db, "engineer", engineerId, "no key update");
    return storeLeave(db, engineerId, { from, to }, actor.name);
  },
});

/** Leave that has already gone is no error. A screen sends the leave as `shown`, since a colleague may have added days. */
export const removeLeave = command({
  roles: STAFF,
  input: byId.extend({ shown: leaveInput.optional() }),
  async run({ db, input: { id, shown } }): Promise<{ removed: boolean }> {
    const [meant] = shown ? [shown] : await db.select(LEAVE).from(leaves).where(eq(leaves.id, id));
    if (!meant) return { removed: false };
    await findMaster(db, "engineer", meant.engineerId, "no key update");
    const [leave] = await leaveOverlapping(db, meant.engineerId, meant);
    if (!leave) return { removed: false };
    if (leave.from !== meant.from || leave.to !== meant.to)
      throw new Refusal("conflict", `This leave was changed meanwhile, and is now ${formatDays(leave)}.`);
    await db.delete(leaves).where(eq(leaves.id, leave.id));
    return { removed: true };
  },
});

/** All of an engineer's leave, past too, earliest first. */
export const listLeave = query({
  roles: STAFF,
  input: z.object({ engineerId: idInput }),
  async run({ db, input: { engineerId } }): Promise<MarkedLeave[]> {
    await findMaster(db, "engineer", engineerId);
    return db.select(LEAVE).from(leaves).where(eq(leaves.engineerId, engineerId)).orderBy(leaves.firstDay);
  },
});
