import { type ReactElement, useId, useRef, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Combobox } from "@/components/fields/combobox";
import { recordStep, setSlot } from "@/components/service/visits/actions";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import {
  formatSlot,
  hasEnded,
  STATE_LABELS,
  type Step,
  USUAL_SLOTS,
  type Visit,
} from "@/lib/service/visits/visit";
import type { Outcome } from "@/lib/web/action";
import { useSheet } from "./sheet-context";

type Props = { visit: Visit; reread: () => Promise<unknown> };

type Change = (action: () => Promise<Outcome<Visit>>, said?: string) => Promise<void>;

/** After a step the next one takes its place, where the second of two quick taps would land. */
const SETTLE_MS = 700;

function useVisitChange(reread: Props["reread"]): [change: Change, busy: boolean] {
  const { onChanged } = useSheet();
  const [busy, setBusy] = useState(false);
  const toastId = useId();
  const change: Change = async (action, said) => {
    if (busy) return;
    setBusy(true);
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const outcome = await send(action);
    if (!outcome.ok) toast.error(outcome.problem.message, { id: toastId });
    else if (said) toast.success(said, { id: toastId });
    else toast.dismiss(toastId);
    // Without a connection, a refresh would swap the page for the browser's error screen.
    if (outcome.ok || ["conflict", "notFound"].includes(outcome.problem.kind)) {
      onChanged();
      await reread();
    }
    await settled;
    setBusy(false);
  };
  return [change, busy];
}

export function SlotChoice({ visit, reread }: Props): ReactElement {
  const [change] = useVisitChange(reread);
  const slots = [...new Set([...USUAL_SLOTS, visit.slot ?? []].flat())].sort();
  return (
    <Combobox
      variant="filter"
      placeholder="Time slot"
      clearable
      options={slots.map((slot) => ({ value: slot, label: formatSlot(slot) }))}
      value={visit.slot}
      onChange={(slot) => change(() => setSlot({ visitId: visit.id, slot }))}
    />
  );
}

const SAID: Partial<Record<Step, string>> = {
  done: "The visit is done, and the call is closed",
  needsPart: "The call now waits for a part",
};

/** For an engineer who phones in. */
export function StepButtons({ visit, steps, reread }: Props & { steps: Step[] }): ReactElement {
  const [change, busy] = useVisitChange(reread);
  const [asking, setAsking] = useState(false);
  const group = useRef<HTMLFieldSetElement>(null);

  async function record(step: Step): Promise<void> {
    // The button is about to go, and would take the focus with it.
    if (!asking) group.current?.focus();
    await change(() => recordStep({ visitId: visit.id, step, from: visit.state }), SAID[step]);
    setAsking(false);
  }

  return (
    <fieldset
      ref={group}
      tabIndex={-1}
      aria-label="Record a step"
      className="flex flex-wrap gap-1.5 outline-none"
    >
      {steps.map((step) =>
        step === "planned" ? (
          <Button key={step} variant="ghost" size="sm" aria-disabled={busy} onClick={() => setAsking(true)}>
            Take back
          </Button>
        ) : (
          <Button key={step} variant="outline" size="sm" aria-disabled={busy} onClick={() => record(step)}>
            {hasEnded(visit.state) ? "On the way again" : STATE_LABELS[step]}
          </Button>
        ),
      )}
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title="Take this visit back to Planned?"
        text={`Its steps and their times are cleared. ${visit.state === "done" ? "The call opens again." : ""}`}
        cancelLabel="Keep it"
        confirmLabel="Take back"
        busy={busy}
        onConfirm={() => record("planned")}
      />
    </fieldset>
  );
}
