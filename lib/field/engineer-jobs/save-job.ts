import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { ENGINEER, type SignedIn } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { procedure, transactAs } from "@/lib/platform/access/operation";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Call } from "@/lib/service/calls/call";
import { type CallChanges, callChangesInput } from "@/lib/service/calls/inputs";
import { lockCall } from "@/lib/service/calls/select-calls";
import { applyUpdate } from "@/lib/service/calls/update-call";
import { mediaDeltaInput } from "@/lib/service/media/inputs";
import { AMOUNT_LOCKED, JOB_FIELDS, type JobField, type JobList } from "./job";
import { readJobList } from "./my-jobs";
import { hasOtherMoney } from "./read-jobs";

const jobValuesInput = z.strictObject(
  callChangesInput.pick(
    Object.fromEntries(JOB_FIELDS.map((field) => [field, true])) as Record<JobField, true>,
  ).shape,
  "Only the office can change that",
);

const saveInput = byId.extend({
  changes: jobValuesInput,
  loaded: jobValuesInput.default({}),
  photos: mediaDeltaInput.unwrap().shape.add,
  // Ignoring them would lose money under the word "Sent".
  payments: z.array(z.object({})).max(0, "Callbook has been updated. Reload the page.").optional(),
});

async function lockJob(db: Db, engineer: SignedIn, id: number): Promise<Call> {
  try {
    return await lockCall(db, engineer, id);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal(
      "notFound",
      "This job is no longer yours. Close the app and open it again to send what you did.",
    );
  }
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

/** For a phone that still runs the first release's app. Sending it twice is harmless. */
export const saveJob = procedure({
  roles: ENGINEER,
  input: saveInput,
  async run({ db, actor, input: { id, changes, loaded, photos } }): Promise<JobList> {
    await transactAs(db, actor, async (tx) => {
      const call = await lockJob(tx, actor, id);
      await checkAmount(tx, actor, call, changes);
      const media = { add: photos, remove: [] };
      await applyUpdate(tx, actor, call, { id, changes, loaded, tried: {}, media, allowRepeat: false });
    });
    return readJobList(db, actor);
  },
});
