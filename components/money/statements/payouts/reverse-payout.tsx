import { Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { PAYOUT_METHOD_LABELS, type Payout } from "@/lib/money/commissions/payout";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { newSaveKey } from "@/lib/values/save-key";
import { reversePayoutAction } from "../actions";

export function ReversePayout({ payout }: { payout: Payout }): ReactElement {
  const [key] = useState(newSaveKey);
  const what = `${formatRupees(payout.amount)} to ${payout.engineerName}`;
  return (
    <span className="print:hidden">
      <ConfirmedAction
        label={`Reverse the payout of ${what}`}
        icon={Undo2}
        title="Reverse this payout?"
        question="Its calls are unpaid again, and the money counts as having come back today. Other payouts stay as they are."
        note={`${what}, ${formatDay(payout.day)}, ${PAYOUT_METHOD_LABELS[payout.method]}`}
        action={() => reversePayoutAction(payout.id, key)}
        done={`Reversed ${what}`}
      />
    </span>
  );
}
