import { Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Button } from "@/components/ui/button";
import { SheetFooter } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { type LedgerRow, METHOD_LABELS } from "@/lib/money/settlements/cash";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { newSaveKey } from "@/lib/values/save-key";
import { OwnerAndCustomer } from "../contracts/owner-number";
import { reverseHandInAction } from "./actions";

type LedgerProps = { engineerId: number | null; onReversed: () => void };

export function Ledger({ engineerId, onReversed }: LedgerProps): ReactElement {
  const [page, setPage] = useState(1);
  const [settledEarlier, setSettledEarlier] = useState(false);
  const [key] = useState(newSaveKey);
  const { data, error, mutate } = useScreenQuery("listHandIns", { engineerId, page, settledEarlier });

  function switchList(): void {
    setSettledEarlier(!settledEarlier);
    setPage(1);
  }

  async function reverse(id: number): ReturnType<typeof reverseHandInAction> {
    const outcome = await reverseHandInAction(id, `${key}/${id}`);
    void mutate();
    onReversed();
    return outcome;
  }

  return (
    <>
      {(settledEarlier || data?.hasSettledEarlier) && (
        <Button variant="outline" size="sm" className="mx-5 mb-2 self-start" onClick={switchList}>
          {settledEarlier ? "Show hand-ins" : "Show cash settled before Callbook"}
        </Button>
      )}
      {error && (
        <p role="alert" className="px-5 py-2 text-danger">
          {error.message}
        </p>
      )}
      {!data && !error && <Skeleton className="mx-5 h-40" />}
      {data?.rows.length === 0 && <p className="p-5 text-muted-foreground">No hand-ins yet.</p>}
      <ul aria-label="Hand-ins" className="min-h-0 overflow-y-auto">
        {data?.rows.map((row) => (
          <LedgerLine key={row.id} row={row} reverse={() => reverse(row.id)} />
        ))}
      </ul>
      {(page > 1 || data?.more) && (
        <SheetFooter>
          <Button variant="outline" disabled={page === 1} onClick={() => setPage(page - 1)}>
            Newer
          </Button>
          <Button variant="outline" disabled={!data?.more} onClick={() => setPage(page + 1)}>
            Older
          </Button>
        </SheetFooter>
      )}
    </>
  );
}

type LedgerLineProps = { row: LedgerRow; reverse: () => ReturnType<typeof reverseHandInAction> };

function LedgerLine({ row, reverse }: LedgerLineProps): ReactElement {
  const call = [row.callNumber, row.customerName].filter(Boolean).join(" · ");
  return (
    <li className="flex items-center gap-3 border-t px-5 py-1.5">
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">
          <OwnerAndCustomer {...row} />
        </p>
        <p className="text-muted-foreground text-xs">
          {formatDay(row.day)} · {METHOD_LABELS[row.method]} · {row.takenByName}
        </p>
      </div>
      <p className="tabular-nums">{formatRupees(row.amount)}</p>
      <div className="flex w-14 justify-end text-muted-foreground text-xs capitalize">
        {row.state === "standing" ? (
          <ConfirmedAction
            label="Reverse"
            icon={Undo2}
            title="Reverse this hand-in"
            question="The amount goes back to the engineer, and both rows stay in the ledger."
            note={`${formatRupees(row.amount)} on ${call}`}
            action={reverse}
            done="Hand-in reversed"
          />
        ) : (
          row.state
        )}
      </div>
    </li>
  );
}
