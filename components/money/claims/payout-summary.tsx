import { ArrowLeft, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { IconAction } from "@/components/table/icon-action";
import { Caution, Reconciliation } from "@/components/transfer/payouts/reconciliation";
import type { Payout, PayoutFigures } from "@/lib/money/claims/claim";
import { formatDay } from "@/lib/values/day";
import { undoPayoutAction } from "./actions";

export function UndoPayout({ payout }: { payout: Payout }): ReactElement | null {
  if (payout.undoneBy !== null) return null;
  return (
    <ConfirmedAction
      label={`Undo ${payout.fileName}`}
      icon={Undo2}
      title="Undo this payout"
      question="The calls that it paid are unpaid again. You can then import it again."
      note={`${payout.fileName}, from ${payout.brand}`}
      action={() => undoPayoutAction(payout.id)}
      done="Payout undone"
    />
  );
}

type Props = { payout: Payout & { figures: PayoutFigures }; onBack: () => void };

export function PayoutSummary({ payout, onBack }: Props): ReactElement {
  return (
    <section aria-label="Payout file" className="flex flex-col gap-2">
      <div className="flex items-center gap-2">
        <IconAction label="All files" icon={ArrowLeft} onClick={onBack} />
        <div className="wrap-anywhere flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
          <h2 className="font-semibold text-base">
            {payout.brand}: {payout.fileName}
          </h2>
          <p className="text-muted-foreground">
            Imported {formatDay(payout.day)} by {payout.importedBy}. Shown with the brand's unpaid claims up
            to {formatDay(payout.through)}.
          </p>
        </div>
        <UndoPayout payout={payout} />
      </div>
      {payout.undoneBy === null ? (
        <Reconciliation figures={payout.figures} />
      ) : (
        <Caution>{payout.undoneBy} undid this import, so its lines count for nothing.</Caution>
      )}
    </section>
  );
}
