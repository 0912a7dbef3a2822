import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import type { Statement } from "@/lib/money/statements/statement";
import type { Day } from "@/lib/values/day";
import { sumMoney } from "@/lib/values/money";
import { useChosenCalls } from "./chosen-calls";
import type { Payment } from "./mark-paid-dialog";

const MarkPaidDialog = dynamic(() => import("./mark-paid-dialog").then((module) => module.MarkPaidDialog));

type Props = { statement: Statement; engineer: { id: number; name: string }; today: Day; disabled: boolean };

/** Pays the ticked calls or, with none ticked, every unpaid call of the period. */
export function MarkPaid({ statement: { totals, period }, engineer, today, disabled }: Props): ReactElement {
  const [chosen, choose] = useChosenCalls();
  const [payment, setPayment] = useState<Payment | null>(null);

  function start(): void {
    const amount = sumMoney([...chosen.values()]);
    const which = amount
      ? { ids: [...chosen.keys()], shown: { count: chosen.size, amount } }
      : { shown: { count: Number(totals.unpaidCalls), amount: String(totals.unpaid) } };
    setPayment({ engineerId: engineer.id, ...period, ...which });
  }

  return (
    <>
      <Button disabled={disabled || totals.unpaidCalls === 0} onClick={start}>
        Mark paid{chosen.size > 0 && ` (${chosen.size})`}
      </Button>
      {payment && (
        <MarkPaidDialog
          payment={payment}
          name={engineer.name}
          today={today}
          onAnswered={() => choose(new Map())}
          onClose={() => setPayment(null)}
        />
      )}
    </>
  );
}
