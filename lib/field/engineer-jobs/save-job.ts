import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { ENGINEER, type SignedIn } from "@/lib/platform/access/actor";
import { byId, moneyInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Call } from "@/lib/service/calls/call";
import { type CallChanges, callChangesInput } from "@/lib/service/calls/inputs";
import { lockCall } from "@/lib/service/calls/select-calls";
import { applyUpdate } from "@/lib/service/calls/update-call";
import { mediaDeltaInput } from "@/lib/service/media/inputs";
import { AMOUNT_LOCKED, JOB_FIELDS, type JobField, type JobList, MOST_PAYMENTS } from "./job";
import { hasOtherMoney, readJobList } from "./my-jobs";
import { entryInput, haveArrived, takeBack, takePayments } from "./take-payments";

const jobValuesInput = z.strictObject(
  callChangesInput.pick(
    Object.fromEntries(JOB_FIELDS.map((field) => [field, true])) as Record<JobField, true>,
  ).shape,
  "Only the office can change that",
);

const saveInput = byId
  .extend({
    changes: jobValuesInput,
    loaded: jobValuesInput.default({}),
    tried: jobValuesInput.catch({}).default({}),
    photos: mediaDeltaInput.unwrap().shape.add,
    payments: z.array(entryInput).max(MOST_PAYMENTS).default([]),
    /** One of his payments, with the amount that he was shown. */
    takeBack: byId.extend({ amount: moneyInput }).optional(),
  })
  .refine(
    ({ changes, payments }) => changes.collected === undefined || payments.length === 0,
    "Send the job's amount or its payments, not both",
  );

/** He must not report a payment that the office has, or it would be entered again. */
async function lockJob(
  db: Db,
  engineer: SignedIn,
  { id, payments }: z.output<typeof saveInput>,
): Promise<Call> {
  try {
    return await lockCall(db, engineer, id);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const advice = (await haveArrived(db, engineer, payments))
      ? "Your earlier try did arrive, so the office has the payment."
      : "Tell the office what you did on it.";
    throw new Refusal("notFound", `This job is no longer yours. ${advice}`);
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

/** Answers with the new list, which spares a weak signal a second request. Sending it twice is harmless. */
export const saveJob = command({
  roles: ENGINEER,
  input: saveInput,
  async run({ db, actor, input }): Promise<JobList> {
    const { id, changes, loaded, tried, photos } = input;
    const call = await lockJob(db, actor, input);
    await checkAmount(db, actor, call, changes);
    await applyUpdate(db, actor, call, {
      id,
      changes,
      loaded,
      tried,
      media: { add: photos, remove: [] },
      allowRepeat: false,
    });
    const visit = { db, actor, callId: id };
    if (input.takeBack) await takeBack(visit, input.takeBack);
    await takePayments(visit, input.payments);
    return readJobList(db, actor);
  },
});
