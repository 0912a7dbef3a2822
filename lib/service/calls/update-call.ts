import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { byId, idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { mediaDeltaInput } from "@/lib/service/media/inputs";
import type { Call, FieldConflict, SaveRefusalDetail } from "./call";
import { changeCallMedia } from "./call-media";
import { changeCalls } from "./change/write-calls";
import { isMasterField, type WritableField } from "./fields";
import { readHistory } from "./history";
import { type CallChanges, callChangesInput, moneyAnswersInput } from "./inputs";
import { rememberIfOverruled, withoutOverruled } from "./resent-save";
import {
  CALL_CONSTRAINTS,
  checkCallNumberFree,
  checkNewValues,
  checkNoOpenCall,
  kindOfActual,
  withinRole,
} from "./save-checks";
import { lockCall, selectCall } from "./select-calls";

const updateInput = byId.extend({
  changes: callChangesInput,
  ...moneyAnswersInput.shape,
  media: mediaDeltaInput,
  /** For each changed field, the value that the form loaded. A field that has moved on since is a conflict. */
  loaded: callChangesInput.default({}),
  /** What an earlier try, whose reply was lost, sent. A field that holds it was changed by no one else. */
  tried: callChangesInput.catch({}).default({}),
  /** The stricter check: refuse if anything at all has changed since this version. */
  version: idInput.optional(),
  allowRepeat: z.boolean().default(false),
});

function differingFrom(call: Call, changes: CallChanges): CallChanges {
  return Object.fromEntries(
    Object.entries(changes).filter(
      ([field, value]) => value !== undefined && value !== call[field as WritableField],
    ),
  );
}

async function checkNotEditedMeanwhile(
  db: Db,
  actor: Actor,
  call: Call,
  changes: CallChanges,
  { loaded, tried }: Record<"loaded" | "tried", CallChanges>,
): Promise<void> {
  const movedOn = Object.keys(differingFrom(call, loaded)) as WritableField[];
  const conflicts: FieldConflict[] = movedOn
    .filter((field) => field in changes && tried[field] !== call[field])
    .map((field) => ({
      field,
      theirs: call[field] ?? null,
      theirsName: isMasterField(field) ? call.names[field] : null,
    }));
  if (conflicts.length === 0) return;

  const history = await readHistory(db, actor, call.id);
  const edit = history.find((entry) => entry.changes.some(({ field }) => field === conflicts[0]?.field));
  const editor = edit?.actorName ?? "Someone";
  const detail: SaveRefusalDetail = { reason: "editedMeanwhile", conflicts, editor };
  throw new Refusal("conflict", `${editor} changed this call while you were editing it`, { detail });
}

/** The rules of every edit, for a call that this transaction has locked. What is already so is skipped. */
export async function applyUpdate(
  db: Db,
  actor: Actor,
  call: Call,
  input: z.output<typeof updateInput>,
): Promise<Call> {
  if (input.version !== undefined && input.version !== call.version) {
    throw new Refusal("conflict", `The call has changed since version ${input.version}. Load it again.`);
  }
  const sent = withinRole(actor, input.changes);
  const changes = differingFrom(call, await withoutOverruled(db, actor, call, sent));
  const isRelabelled = actor.role === "admin" && (input.actualKind ?? call.actualKind) !== call.actualKind;
  const entered = isRelabelled ? sent.actualReceive : changes.actualReceive;
  const actualKind = await kindOfActual(db, actor, entered, input.actualKind);
  const fieldsChange = Object.keys(changes).length > 0 || actualKind !== undefined;
  await changeCallMedia(db, actor, call, input.media, fieldsChange);
  if (!fieldsChange) return selectCall(db, actor, call.id);

  await checkNotEditedMeanwhile(db, actor, call, changes, input);
  await checkNewValues(db, changes);
  if (changes.callNumber) await checkCallNumberFree(db, changes.callNumber, call.id);
  if (changes.contactNumber && !input.allowRepeat) await checkNoOpenCall(db, changes.contactNumber);

  await changeCalls(
    db,
    { actor, asPayment: input.asPayment },
    { set: { ...changes, actualKind }, where: eq(calls.id, call.id) },
  );
  const saved = await selectCall(db, actor, call.id);
  await rememberIfOverruled(db, actor, saved, sent);
  return saved;
}

export const updateCall = command({
  roles: STAFF,
  input: updateInput,
  constraints: CALL_CONSTRAINTS,
  async run({ db, actor, input }): Promise<Call> {
    return applyUpdate(db, actor, await lockCall(db, actor, input.id), input);
  },
});
