import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "sonner";
import { type Uploader, useUploads } from "@/components/client/use-uploads";
import { type FormKit, useForm } from "@/components/form/use-form";
import type { Problem } from "@/lib/platform/access/refusal";
import { callDoubts } from "@/lib/service/calls/doubts";
import { currentDay, type FormSetup } from "./form-context";
import {
  changedFields,
  FORM_FIELDS,
  type FormField,
  type FormValues,
  rulesFor,
  toFormValues,
} from "./form-values";
import { sendCall } from "./send-call";
import { type Draft, useDraft } from "./use-draft";

export const UPLOAD_FAILED: Problem = {
  kind: "invalid",
  message: "Not saved. A file did not upload: retry it or remove it, then submit.",
};

type CallSave = {
  form: FormKit<FormValues>;
  draft: Draft;
  uploader: Uploader;
  /** Set once the call is saved, while the list loads. */
  success: string | null;
};

function startingValues({ call, conversion, choices, openedOn }: FormSetup): FormValues {
  const open = choices.jobStatus.find(({ meaning, active }) => meaning === "open" && active);
  return toFormValues(call ?? { callDate: openedOn, jobStatusId: open?.id, ...conversion?.prefill });
}

export function useCallSave(setup: FormSetup): CallSave {
  const router = useRouter();
  const [fresh] = useState(() => startingValues(setup));
  const [success, setSuccess] = useState<string | null>(null);
  const isNew = setup.call === null;
  const changed = (values: FormValues): FormField[] => changedFields(values, draft.basis().loaded);

  const form: FormKit<FormValues> = useForm({
    defaultValues: fresh,
    rules: (typed) => rulesFor(isNew ? FORM_FIELDS : changed(typed), isNew, currentDay(setup)),
    waitFor: () => uploader.settled(),
    doubts: (values) => callDoubts(values, changed(values), currentDay(setup)),
    save: async (values) =>
      uploader.status() === "failed" ? { ok: false, problem: UPLOAD_FAILED } : sendCall(setup, values, draft),
    onRefused({ kind, detail }): void {
      if (!isNew || kind !== "notFound" || detail) return;
      draft.rebase({ loaded: fresh, sent: undefined, savedAs: undefined, tried: undefined });
    },
    leaves: true,
    onSaved(): void {
      const created = isNew && !draft.basis().savedAs;
      const message = created ? "Call Details Created Successfully" : "Call Details Updated Successfully";
      draft.close();
      setSuccess(message);
      toast.success(message);
      router.replace(setup.returnTo);
      // Otherwise Back would show the list as it was before the save.
      router.refresh();
    },
  });
  const draft = useDraft(form, fresh, setup);
  const uploader = useUploads({
    backEnd: setup.backEnd,
    purpose: "call",
    onUploaded: (file) => {
      const { added, removed } = draft.basis().media;
      draft.rebase({ media: { added: [...added, file], removed } });
    },
  });

  return { form, draft, uploader, success };
}
