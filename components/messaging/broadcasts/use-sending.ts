import { useState, useTransition } from "react";
import { toast } from "sonner";
import { mutate } from "swr";
import { urlOf } from "@/components/client/read-screen-query";
import { send } from "@/components/client/send";
import type { DraftInput } from "@/lib/messaging/broadcasts/inputs";
import type { Preview } from "@/lib/messaging/broadcasts/plan";
import type { Problem } from "@/lib/platform/access/refusal";
import type { Outcome } from "@/lib/web/action";
import { previewBroadcastAction, setTemplateKindAction, startBroadcastAction } from "./actions";
import { SEND_FAILED } from "./wording";

/** `asService` is a choice of kind that is not saved yet. */
type Pending = Preview & { draft: DraftInput; asService: boolean };

type Sending = {
  preview: (draft: DraftInput) => Promise<Outcome<Preview>>;
  chooseKind: (marketing: boolean) => void;
  /** For `SendDialog`, while a preview waits to be confirmed. */
  dialog: { preview: Preview; busy: boolean; onSend: () => void; onClose: () => void } | null;
};

function report({ kind, message: description }: Problem): void {
  const broke = kind === "fault" || kind === "unavailable";
  toast.error(broke ? "An error occurred while sending the message." : SEND_FAILED, { description });
}

async function saveKind({ templateId }: DraftInput, marketing: boolean): Promise<boolean> {
  const outcome = await send(() => setTemplateKindAction(templateId, marketing));
  if (outcome.ok) mutate(urlOf("listTemplates", {}));
  else report(outcome.problem);
  return outcome.ok;
}

/** From a composed message to a started broadcast, by way of its preview. */
export function useSending(onStarted: (id: number, repeated: boolean) => void): Sending {
  const [pending, setPending] = useState<Pending | null>(null);
  const [busy, startTransition] = useTransition();

  async function preview(draft: DraftInput, asService = false): Promise<Outcome<Preview>> {
    const outcome = await send(() => previewBroadcastAction({ ...draft, asService }));
    setPending(outcome.ok ? { ...outcome.data, draft, asService } : null);
    if (!outcome.ok) report(outcome.problem);
    return outcome;
  }

  /** Marketing holds at once, since it can only stop messages. Service lets more go, so it waits for Send. */
  async function chooseKind({ draft }: Pending, marketing: boolean): Promise<void> {
    if (!marketing || (await saveKind(draft, true))) await preview(draft, !marketing);
  }

  async function start({ draft, count, asService }: Pending): Promise<void> {
    if (asService && !(await saveKind(draft, false))) return;
    const outcome = await send(() => startBroadcastAction(draft, count));
    setPending(null);
    if (!outcome.ok) return report(outcome.problem);
    const { id, repeated } = outcome.data;
    if (repeated) toast.info("This broadcast was already submitted, so it was not sent again.");
    onStarted(id, repeated);
  }

  return {
    preview,
    chooseKind: (marketing) => pending && startTransition(() => chooseKind(pending, marketing)),
    dialog: pending && {
      preview: pending,
      busy,
      onSend: () => startTransition(() => start(pending)),
      onClose: () => setPending(null),
    },
  };
}
