import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { ENGINEER, type SignedIn } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Call } from "@/lib/service/calls/call";
import { type CallChanges, callChangesInput } from "@/lib/service/calls/inputs";
import { lockCall } from "@/lib/service/calls/select-calls";
import { applyUpdate } from "@/lib/service/calls/update-call";
import { mediaDeltaInput } from "@/lib/service/media/inputs";
import { AMOUNT_LOCKED, JOB_FIELDS, type JobField, type JobList } from "./job";
import { hasOtherMoney, readJobList } from "./my-jobs";

const jobValuesInput = z.strictObject(
  callChangesInput.pick(
    Object.fromEntries(JOB_FIELDS.map((field) => [field, true])) as Record<JobField, true>,
  ).shape,
  "Only the office can change that",
);

function explainNotFound(error: unknown): never {
  if (!isRefusal(error)) throw error;
  throw new Refusal("notFound", "This job is no longer yours. Tell the office what you did on it.");
}

/** Comes before the conflict check, whose answer would show the amount. */
async function checkAmount(
  db: Db,
  engineer: SignedIn,
  call: Call,
  { collected }: CallChanges,
): Promise<void> {
  if (collected === undefined || collected === call.collected) return;
  if (collected?.startsWith("-"))
    throw Refusal.onField("invalid", "collected", "The amount cannot be negative");
  const locked = await db.$count(calls, and(eq(calls.id, call.id), hasOtherMoney(engineer, today())));
  if (locked) throw Refusal.onField("forbidden", "collected", AMOUNT_LOCKED);
}

/** Answers with the new list, which spares a weak signal a second request. Sending it twice is harmless. */
export const saveJob = command({
  roles: ENGINEER,
  input: byId.extend({
    changes: jobValuesInput,
    loaded: jobValuesInput.default({}),
    tried: jobValuesInput.catch({}).default({}),
    photos: mediaDeltaInput.unwrap().shape.add,
  }),
  async run({ db, actor, input: { id, changes, loaded, tried, photos } }): Promise<JobList> {
    const call = await lockCall(db, actor, id).catch(explainNotFound);
    await checkAmount(db, actor, call, changes);
    await applyUpdate(db, actor, call, {
      id,
      changes,
      loaded,
      tried,
      media: { add: photos, remove: [] },
      allowRepeat: false,
    });
    return readJobList(db, actor);
  },
});
