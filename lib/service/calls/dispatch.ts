import { and, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { countOf } from "@/lib/values/text";
import type { MovedCall, SeenCall } from "./call";
import { changeCalls } from "./change/write-calls";
import { SEEN_COLUMNS } from "./dispatch-selection";
import { callCondition } from "./filter";
import { DISPATCH_AT_MOST, DISPATCHED_FIELDS, MAX_DISPATCH } from "./rules";
import { checkNewValues } from "./save-checks";
import { masterName } from "./select-calls";

const valuesInput = z.object({
  engineerId: idInput.nullable(),
  jobStatusId: idInput,
  visitDate: dayInput.nullable(),
});

/** A missing key leaves the field alone, and null empties it. */
const changesInput = valuesInput
  .partial()
  .refine(
    (changes) => Object.values(changes).some((value) => value !== undefined),
    "Choose an engineer, a status or a visit date",
  );

type Changes = z.output<typeof changesInput>;

/** Whether the changes would replace something that the sender has not seen, or land on a call closed since. */
function overwrites(changes: Changes, seen: SeenCall, now: SeenCall & { closed: boolean }): boolean {
  const differing = DISPATCHED_FIELDS.filter(
    (field) => changes[field] !== undefined && changes[field] !== now[field],
  );
  const closedSince = now.closed && now.jobStatusId !== seen.jobStatusId;
  return differing.some((field) => closedSince || now[field] !== seen[field]);
}

async function changedMeanwhile(db: Db, ids: number[]): Promise<Refusal> {
  const moved: MovedCall[] = await db
    .select({
      now: SEEN_COLUMNS,
      label: sql<string>`coalesce(call_number, customer_name)`,
      engineer: masterName("engineerId"),
      status: masterName("jobStatusId"),
      editor: sql<string | null>`(
        select actor_name from call_history h
        where h.call_id = calls.id and h.changes ?| array['engineer_id', 'job_status_id', 'visit_date']
        order by h.id desc limit 1)`,
    })
    .from(calls)
    .where(inArray(calls.id, ids))
    .orderBy(calls.id);
  const message = `${countOf(moved.length, "call has", "calls have")} changed since your list was loaded. Nothing was updated.`;
  return new Refusal("conflict", message, { detail: moved });
}

export type Dispatched = { changed: number; alreadySo: number; deleted: number };

/** Sets the engineer, status or visit date of many calls, all together or not at all. */
export const dispatchCalls = command({
  roles: STAFF,
  input: z.object({
    /** Each call as the sender saw it. To overwrite a colleague's change, send the call as it is now. */
    selection: z
      .array(valuesInput.extend({ id: idInput }))
      .min(1, "Select at least one call")
      .max(MAX_DISPATCH, DISPATCH_AT_MOST),
    changes: changesInput,
  }),
  async run({ db, actor, input: { selection, changes } }): Promise<Dispatched> {
    const seen = new Map(selection.map((call) => [call.id, call]));
    // In id order, so that two overlapping dispatches wait for each other and cannot deadlock.
    const current = await db
      .select({ ...SEEN_COLUMNS, closed: calls.closed })
      .from(calls)
      .where(and(callCondition(actor), inArray(calls.id, [...seen.keys()])))
      .orderBy(calls.id)
      .for("no key update");
    await checkNewValues(db, changes);
    const moved = current.filter((now) => overwrites(changes, seen.get(now.id) ?? now, now));
    if (moved.length > 0)
      throw await changedMeanwhile(
        db,
        moved.map(({ id }) => id),
      );

    const where = inArray(
      calls.id,
      current.map(({ id }) => id),
    );
    const { length: changed } = await changeCalls(db, { actor, source: "dispatch" }, { set: changes, where });
    return { changed, alreadySo: current.length - changed, deleted: seen.size - current.length };
  },
});
