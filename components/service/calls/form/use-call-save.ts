import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "sonner";
import { type Uploader, useUploads } from "@/components/client/use-uploads";
import { textThat } from "@/components/form/rules";
import type { Doubts } from "@/components/form/use-doubts";
import { type FormKit, type Rules, useForm } from "@/components/form/use-form";
import type { Problem } from "@/lib/platform/access/refusal";
import type { Call } from "@/lib/service/calls/call";
import { callDoubts } from "@/lib/service/calls/doubts";
import type { Outcome } from "@/lib/web/action";
import { currentDay } from "../current-day";
import { actualEntry, CHOOSE_KIND } from "./actual-kind";
import type { FormSetup } from "./form-context";
import {
  changedFields,
  FORM_FIELDS,
  type FormField,
  type FormValues,
  rulesFor,
  toFormValues,
} from "./form-values";
import { moneyDoubts } from "./money-doubts";
import { questionFor } from "./payment-answer";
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

  function rules(typed: FormValues): Rules<FormValues> {
    const { mustChoose } = actualEntry(setup, typed, draft.basis().loaded);
    const actualKind = textThat(() => !mustChoose, CHOOSE_KIND) as Rules<FormValues>["actualKind"];
    return { ...rulesFor(isNew ? FORM_FIELDS : changed(typed), isNew, currentDay(setup)), actualKind };
  }

  function doubts(values: FormValues): Doubts {
    const { loaded } = draft.basis();
    const { number, kind } = actualEntry(setup, values, loaded);
    const isEntered = values.actualReceive !== loaded.actualReceive || kind !== setup.call?.actualKind;
    return {
      ...callDoubts(values, changed(values), currentDay(setup)),
      ...moneyDoubts(kind === "amount" && isEntered ? number : null, values, loaded),
    };
  }

  async function save(values: FormValues): Promise<Outcome<Call>> {
    if (uploader.status() === "failed") return { ok: false, problem: UPLOAD_FAILED };
    const question = setup.call && (await questionFor(setup.call.id, values.collected, draft.basis()));
    return question ? { ok: false, problem: question } : sendCall(setup, values, draft);
  }

  const form: FormKit<FormValues> = useForm({
    defaultValues: fresh,
    rules,
    waitFor: () => uploader.settled(),
    doubts,
    save,
    onRefused({ kind, detail, fields }): void {
      // A correction that is refused may have been a new payment after all.
      if (fields?.collected && !draft.basis().answer?.asPayment) draft.rebase({ answer: undefined });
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
