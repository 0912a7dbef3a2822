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
    verb: "Lock",
    label: "Lock month",
    text: "Do this once its return is filed. Its bills and credit notes can then no longer be cancelled, and a bill is corrected by a credit note. Only an admin can unlock it.",
  },
  Relock: {
    action: lockMonthAction,
    verb: "Lock",
    label: "Lock again",
    text: "Do this once your accountant has its files as they now are. You are told if its money changes again.",
  },
  Unlock: {
    action: unlockMonthAction,
    verb: "Unlock",
    label: "Unlock month",
    text: "Do this only if it was locked by mistake. Its bills can then be cancelled again, and would no longer agree with a return that was filed.",
  },
};

type Deed = keyof typeof DEEDS;

function deedsOffered({ lock, hasEnded, changedSinceLock }: MonthSummary, isAdmin: boolean): Deed[] {
  if (!lock.locked) return hasEnded ? ["Lock"] : [];
  const offered = [changedSinceLock.includes(lock.month) && "Relock", isAdmin && "Unlock"] as const;
  return offered.filter((deed) => deed !== false);
}

function describe({ lock: { locked, byName, day }, hasEnded }: MonthSummary): string {
  if (locked) return `Locked by ${byName} on ${formatDay(day)}`;
  if (!hasEnded) return "It can be locked once it has ended.";
  return byName ? `Unlocked by ${byName} on ${formatDay(day)}` : "Lock it once its return is filed.";
}

export function MonthLock({ summary, disabled }: { summary: MonthSummary; disabled: boolean }): ReactElement {
  const { role } = useDesk();
  const [change, busy] = useChange();
  // The deed outlasts the question, so that a dialog never turns into its opposite.
  const [deed, setDeed] = useState<Deed>("Lock");
  const [asking, setAsking] = useState(false);
  const { month, locked } = summary.lock;
  const { action, verb, text } = DEEDS[deed];

  function ask(offered: Deed): void {
    setDeed(offered);
    setAsking(true);
  }

  return (
    <>
      <Badge tone={locked ? "success" : "neutral"}>{locked ? "Locked" : "Open"}</Badge>
      <p className="wrap-anywhere text-muted-foreground">{describe(summary)}</p>
      <div className="flex gap-2 empty:hidden sm:ml-auto">
        {deedsOffered(summary, role === "admin").map((offered) => (
          <Button
            key={offered}
            variant={offered === "Unlock" ? "outline" : "primary"}
            disabled={disabled}
            onClick={() => ask(offered)}
          >
            {offered === "Unlock" ? <LockOpen /> : <Lock />}
            {DEEDS[offered].label}
          </Button>
        ))}
      </div>
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        variant="primary"
        title={`${verb} ${formatMonth(month)}${deed === "Relock" ? " again" : ""}?`}
        text={text}
        cancelLabel="Cancel"
        confirmLabel={verb}
        busy={busy}
        onConfirm={() =>
          change(
            () => action(month),
            () => {
              setAsking(false);
              toast.success(`${formatMonth(month)} is ${verb.toLowerCase()}ed`);
            },
          )
        }
      />
    </>
  );
}
