import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import type { UseFormReturn } from "react-hook-form";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import type { Uploader } from "@/components/client/use-uploads";
import type { Problem } from "@/lib/platform/access/refusal";
import type { Call, SaveRefusalDetail } from "@/lib/service/calls/call";
import type { Outcome } from "@/lib/web/action";
import { createCallAction, updateCallAction } from "./actions";
import { currentDay, type FormSetup } from "./form-context";
import { changedFields, checkForm, FORM_FIELDS, type FormErrors, type FormValues, pick } from "./form-values";
import type { Draft } from "./use-draft";

export type SaveState =
  | { step: "editing" | "uploading" | "uploadFailed" | "saving" | "invalid" }
  | { step: "saved"; message: string }
  | { step: "failed"; problem: Problem };

export type Saving = {
  state: SaveState;
  refusal: SaveRefusalDetail | undefined;
  save: () => Promise<void>;
  dismiss: () => void;
};

function sendValues(
  { call, conversion }: FormSetup,
  values: FormValues,
  draft: Draft,
): Promise<Outcome<Call>> {
  const { loaded, confirmedMobile, apartFromRequest, media: files } = draft.basis();
  const media = { add: files.added.map(({ id }) => id), remove: files.removed };
  const allowRepeat = values.contactNumber === confirmedMobile;
  const requestId = apartFromRequest ? undefined : conversion?.id;
  if (!call) return createCallAction({ values, media, allowRepeat, requestId });
  const fields = changedFields(values, loaded);
  return updateCallAction({
    id: call.id,
    changes: pick(values, fields),
    loaded: pick(loaded, fields),
    media,
    allowRepeat,
  });
}

export function useSave(
  form: UseFormReturn<FormValues>,
  draft: Draft,
  uploader: Uploader,
  setup: FormSetup,
): Saving {
  const router = useRouter();
  const [state, setState] = useState<SaveState>({ step: "editing" });
  // State would not have changed yet when the second click of a double click arrives.
  const underWay = useRef(false);
  const onScreen = useRef(false);
  const isNew = setup.call === null;

  useEffect(() => {
    onScreen.current = true;
    return () => {
      onScreen.current = false;
    };
  }, []);

  function showErrors(errors: FormErrors): boolean {
    form.clearErrors();
    const wrong = FORM_FIELDS.filter((field) => errors[field]);
    for (const field of wrong)
      form.setError(field, { message: errors[field] }, { shouldFocus: field === wrong[0] });
    return wrong.length > 0;
  }

  function finish(): void {
    const message = isNew ? "Call Details Created Successfully" : "Call Details Updated Successfully";
    draft.close();
    setState({ step: "saved", message });
    toast.success(message);
    router.replace(setup.returnTo);
    // Otherwise Back would show the list as it was before the save.
    router.refresh();
  }

  async function save(): Promise<void> {
    if (underWay.current || !draft.ready) return;
    const typed = form.getValues();
    const fields = isNew ? FORM_FIELDS : changedFields(typed, draft.basis().loaded);
    const { values, errors } = checkForm(typed, fields, { isNew, today: currentDay(setup) });
    if (showErrors(errors)) return setState({ step: "invalid" });

    if (uploader.status() === "failed") return setState({ step: "uploadFailed" });

    underWay.current = true;
    if (uploader.status() === "busy") {
      setState({ step: "uploading" });
      await uploader.settled();
      underWay.current = false;
      // From the top, since the user may have typed meanwhile. Leaving the form abandons the save.
      return onScreen.current ? save() : undefined;
    }
    setState({ step: "saving" });
    const outcome = await send(() => sendValues(setup, values, draft));
    if (outcome.ok) return finish();
    underWay.current = false;
    const onFields = showErrors(outcome.problem.fields ?? {});
    setState(
      onFields && !outcome.problem.detail
        ? { step: "invalid" }
        : { step: "failed", problem: outcome.problem },
    );
  }

  const refusal =
    state.step === "failed" ? (state.problem.detail as SaveRefusalDetail | undefined) : undefined;
  return { state, refusal, save, dismiss: () => setState({ step: "editing" }) };
}
