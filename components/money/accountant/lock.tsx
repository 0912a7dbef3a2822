import { Lock, LockOpen } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useDesk } from "@/components/client/desk-context";
import { useChange } from "@/components/client/use-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { MonthSummary } from "@/lib/money/accountant/month";
import { formatDay, formatMonth } from "@/lib/values/day";
import { lockMonthAction, unlockMonthAction } from "./actions";

const DEEDS = {
  Lock: {
    action: lockMonthAction,
    done: "locked",
    text: "Do this once its return is filed. Its bills and credit notes can then no longer be cancelled, and a bill is corrected by a credit note. Only an admin can unlock it.",
  },
  Unlock: {
    action: unlockMonthAction,
    done: "unlocked",
    text: "Do this only if it was locked by mistake. Its bills can then be cancelled again, and would no longer agree with a return that was filed.",
  },
};

function describe({ lock: { locked, byName, day }, hasEnded }: MonthSummary): string {
  if (locked) return `Locked by ${byName} on ${formatDay(day)}`;
  if (!hasEnded) return "It can be locked once it has ended.";
  return byName ? `Unlocked by ${byName} on ${formatDay(day)}` : "Lock it once its return is filed.";
}

export function MonthLock({ summary, disabled }: { summary: MonthSummary; disabled: boolean }): ReactElement {
  const { role } = useDesk();
  const [change, busy] = useChange();
  // The deed outlasts the question, so that a dialog never turns into its opposite.
  const [deed, setDeed] = useState<keyof typeof DEEDS>("Lock");
  const [asking, setAsking] = useState(false);
  const { month, locked } = summary.lock;
  const offered = locked ? "Unlock" : "Lock";
  const { action, done, text } = DEEDS[deed];

  function ask(): void {
    setDeed(offered);
    setAsking(true);
  }

  return (
    <>
      <Badge tone={locked ? "success" : "neutral"}>{locked ? "Locked" : "Open"}</Badge>
      <p className="wrap-anywhere text-muted-foreground">{describe(summary)}</p>
      {(locked ? role === "admin" : summary.hasEnded) && (
        <Button
          variant={locked ? "outline" : "primary"}
          className="sm:ml-auto"
          disabled={disabled}
          onClick={ask}
        >
          {locked ? <LockOpen /> : <Lock />}
          {offered} month
        </Button>
      )}
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        variant="primary"
        title={`${deed} ${formatMonth(month)}?`}
        text={text}
        cancelLabel="Cancel"
        confirmLabel={deed}
        busy={busy}
        onConfirm={() =>
          change(
            () => action(month),
            () => {
              setAsking(false);
              toast.success(`${formatMonth(month)} is ${done}`);
            },
          )
        }
      />
    </>
  );
}
