import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactElement, useState, useTransition } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Button } from "@/components/ui/button";
import type { Reckoning } from "@/lib/money/commissions/payout";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { previewPayoutsAction } from "../actions";
import { useChosenCalls } from "../chosen-calls";
import type { Paying } from "./pay-dialog";

const PayDialog = dynamic(() => import("./pay-dialog").then((module) => module.PayDialog));

type Props = { period: DayRange; engineerId?: number; today: Day; disabled: boolean };

/** Pays the ticked calls, or else the period's unpaid ones: one engineer's, or everyone's. */
export function PayButton({ period, engineerId, today, disabled }: Props): ReactElement {
  const router = useRouter();
  const [chosen, choose] = useChosenCalls();
  const [open, setOpen] = useState<{ paying: Paying; dues: Reckoning[] } | null>(null);
  const [loading, startLoading] = useTransition();

  async function start(): Promise<void> {
    const paying = { ...period, engineerId, callIds: chosen.size > 0 ? [...chosen] : undefined };
    const outcome = await send(() => previewPayoutsAction(paying));
    if (!outcome.ok) toast.error(outcome.problem.message);
    else if (outcome.data.length > 0) setOpen({ paying, dues: outcome.data });
    else {
      toast.info("There is nothing to pay for this period.");
      // A colleague may have paid what this screen still shows as unpaid.
      choose(new Set());
      router.refresh();
    }
  }

  return (
    <>
      <Button disabled={disabled} aria-busy={loading} onClick={() => loading || startLoading(start)}>
        {engineerId ? "Pay" : "Pay all"}
        {chosen.size > 0 && ` (${chosen.size})`}
      </Button>
      {open && (
        <PayDialog {...open} today={today} onPaid={() => choose(new Set())} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
