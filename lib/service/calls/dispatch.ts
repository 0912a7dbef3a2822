import { and, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { dayInput, idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { countOf, formatCount } from "@/lib/values/text";
import { changeCalls } from "./change/write-calls";
import { callCondition, callFilterInput } from "./filter";
import { MAX_DISPATCH } from "./rules";
import { checkNewValues } from "./save-checks";

const TOO_MANY = `Dispatch at most ${formatCount(MAX_DISPATCH)} calls at a time`;

const selectionInput = z.union([
  z.object({ ids: z.array(idInput).min(1, "Select at least one call").max(MAX_DISPATCH, TOO_MANY) }),
  /** `count` is how many calls the user was shown for the filter. */
  z.object({ filter: callFilterInput.omit({ inBin: true }), count: z.int().min(1) }),
]);

/** A missing key leaves the field alone, and null empties it. */
const changesInput = z
  .object({ engineerId: idInput.nullable(), jobStatusId: idInput, visitDate: dayInput.nullable() })
  .partial()
  .refine(
    (changes) => Object.values(changes).some((value) => value !== undefined),
    "Choose an engineer, a status or a visit date",
  );

type Selection = z.output<typeof selectionInput>;

/** Locks in id order, so that two overlapping dispatches wait for each other and cannot deadlock. */
async function lockSelection(db: Db, actor: Actor, selection: Selection): Promise<{ id: number }[]> {
  const selected =
    "ids" in selection
      ? and(callCondition(actor), inArray(calls.id, selection.ids))
      : callCondition(actor, selection.filter);
  const rows = await db
    .select({ id: calls.id, engineerId: calls.engineerId, jobStatusId: calls.jobStatusId })
    .from(calls)
    .where(selected)
    .orderBy(calls.id)
    .limit(MAX_DISPATCH + 1)
    .for("no key update");
  if (rows.length > MAX_DISPATCH) throw new Refusal("tooLarge", TOO_MANY);
  if ("count" in selection && rows.length !== selection.count) {
    const now = countOf(rows.length, "call matches", "calls match");
    throw new Refusal(
      "conflict",
      `${now} now, not ${formatCount(selection.count)}. Check the list and try again.`,
    );
  }
  return rows;
}

export type Dispatched = { changed: number; alreadySo: number; deleted: number };

/** Sets the engineer, status or visit date of many calls, all together or not at all. */
export const dispatchCalls = command({
  roles: STAFF,
  input: z.object({ selection: selectionInput, changes: changesInput }),
  async run({ db, actor, input: { selection, changes } }): Promise<Dispatched> {
    const before = await lockSelection(db, actor, selection);
    const ids = before.map(({ id }) => id);
    await checkNewValues(db, changes);

    const changed = await changeCalls(
      db,
      { actor, source: "dispatch" },
      { set: changes, where: inArray(calls.id, ids) },
    );

    const asked = "ids" in selection ? new Set(selection.ids).size : selection.count;
    return { changed: changed.length, alreadySo: ids.length - changed.length, deleted: asked - ids.length };
  },
});
