import type { Call } from "@/lib/service/calls/call";
import { newSaveKey } from "@/lib/values/save-key";
import type { Outcome } from "@/lib/web/action";
import { createCallAction, updateCallAction } from "./actions";
import { actualEntry } from "./actual-kind";
import { foreseeSave } from "./foresee-save";
import type { FormSetup } from "./form-context";
import { changedFields, FORM_FIELDS, type FormValues, pick, toFormValues } from "./form-values";
import { standingAnswer } from "./payment-answer";
import type { Basis, Draft } from "./use-draft";

/** A field that was put back after an unanswered try is a change too, since that try may have been saved. */
function changesOf(
  values: FormValues,
  { loaded, tried = {} }: Basis,
): Record<"changes" | "loaded" | "tried", Partial<FormValues>> {
  const fields = changedFields(values, loaded);
  // What Actual Receive is goes with its text, so that it cannot be said of a number that a colleague has put there.
  if (values.actualKind && !fields.includes("actualReceive")) fields.push("actualReceive");
  const putBack = FORM_FIELDS.filter((field) => field in tried && !fields.includes(field));
  return {
    changes: { ...pick(loaded, putBack), ...pick(values, fields) },
    loaded: pick(loaded, [...putBack, ...fields]),
    tried,
  };
}

/** A status that only followed the engineer is left to the server, so that it cannot undo a colleague's closing. */
function withoutFollowingStatus(setup: FormSetup, typed: FormValues, { loaded }: Basis): FormValues {
  const unmoved = { ...typed, jobStatusId: loaded.jobStatusId };
  return String(foreseeSave(setup, unmoved).jobStatusId) === typed.jobStatusId ? unmoved : typed;
}

/** What is sent goes into the draft first, with a new call's key, so that it outlives a reload. */
export function sendCall(setup: FormSetup, typed: FormValues, draft: Draft): Promise<Outcome<Call>> {
  const { call, conversion } = setup;
  const values = call ? withoutFollowingStatus(setup, typed, draft.basis()) : typed;
  const { confirmedMobile, apartFromRequest, media: files, sent, savedAs, tried } = draft.basis();
  const media = { add: files.added.map(({ id }) => id), remove: files.removed };
  const allowRepeat = values.contactNumber === confirmedMobile;
  const id = call?.id ?? savedAs;
  const kind = actualEntry(setup, values, draft.basis().loaded).kind ?? undefined;
  if (id) {
    const edit = changesOf(values, draft.basis());
    const actualKind = edit.changes.actualReceive ? kind : undefined;
    const asPayment = standingAnswer(values.collected, draft.basis())?.asPayment;
    draft.rebase({ tried: { ...tried, ...pick(values, changedFields(values, draft.basis().loaded)) } });
    return updateCallAction({ id, ...edit, actualKind, asPayment, media, allowRepeat });
  }
  const { key, tries } = sent ?? { key: newSaveKey(), tries: [] };
  draft.rebase({ sent: { key, tries: [...tries, values] } });
  const requestId = apartFromRequest ? undefined : conversion?.id;
  return createCallAction({ values, actualKind: kind, media, allowRepeat, requestId }, key);
}

/**
 * Turns the draft of a new call into an edit of the call that an earlier try made. A field that was the same in
 * every try is no change, even where the server filled it in differently.
 */
export function editOf(saved: Call, values: FormValues, { sent, media }: Basis): Partial<Basis> {
  const edited = sent?.tries.flatMap((tried) => changedFields(values, tried)) ?? [];
  const removed = saved.media.map(({ id }) => id).filter((id) => !media.added.some((file) => file.id === id));
  return {
    savedAs: saved.id,
    loaded: { ...values, ...pick(toFormValues(saved), edited) },
    media: { ...media, removed },
  };
}
