import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { RuleInTheWay, WaitingAsk } from "@/lib/care/asks/ask";
import { formatDay } from "@/lib/values/day";
import { decideAskAction } from "./actions";

/** Once a row has gone the next takes its place, where the second click of a double click would land. */
const SETTLE_MS = 500;

function granted({ day, callId }: WaitingAsk): string {
  if (callId === null) return day ? `The booking is now for ${formatDay(day)}` : "The booking is cancelled";
  return day ? `The visit is moved to ${formatDay(day)}` : "The call is cancelled";
}

/** Give it the ask's id as its key, so that an open question never passes to a changed ask. */
export function AskButtons({ ask, reread }: { ask: WaitingAsk; reread: () => unknown }): ReactElement {
  const [busy, setBusy] = useState(false);
  const [rule, setRule] = useState<string | null>(null);

  async function decide(state: "accepted" | "declined", anyway = false): Promise<void> {
    if (busy) return;
    setBusy(true);
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const outcome = await send(() => decideAskAction({ id: ask.id, state, anyway }));
    const problem = outcome.ok ? null : outcome.problem;
    const isRule = !anyway && (problem?.detail as RuleInTheWay | undefined)?.reason === "ruleInTheWay";
    setRule(problem && isRule ? problem.message : null);
    if (!problem) toast.success(state === "accepted" ? granted(ask) : "The request is declined");
    else if (!isRule) toast.error(problem.message);
    // Without a connection, a refresh would swap the page for the browser's error screen.
    if (!problem || (!isRule && ["conflict", "notFound"].includes(problem.kind))) {
      await settled;
      await reread();
    }
    setBusy(false);
  }

  return (
    <div className="flex gap-1.5 md:justify-end">
      <Button
        variant="outline"
        size="sm"
        className="text-foreground"
        aria-disabled={busy}
        onClick={() => decide("accepted")}
      >
        Accept
      </Button>
      <Button variant="ghost" size="sm" aria-disabled={busy} onClick={() => decide("declined")}>
        Decline
      </Button>
      <ConfirmDialog
        open={rule !== null}
        onOpenChange={() => setRule(null)}
        title="Accept anyway?"
        text={rule}
        variant="primary"
        cancelLabel="Not now"
        confirmLabel="Accept anyway"
        busy={busy}
        onConfirm={() => decide("accepted", true)}
      />
    </div>
  );
}
