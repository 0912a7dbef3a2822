import type { ReactElement } from "react";
import { contractPath } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { Link } from "@/components/ui/link";
import type { SaleDeed } from "@/lib/field/job-events/job-event";
import { describeSale, describeSaleMoney } from "@/lib/field/job-events/sale-words";

function moneyNote({ outcome }: SaleDeed): string {
  if (!outcome?.contract)
    return "It is in no ledger yet. Sell the contract under Contracts and enter it there as taken by him, before you dismiss this.";
  if (outcome.isSold) return "It is recorded as his, in Evening cash.";
  return "It is recorded as his, in Evening cash, on a cancelled contract. Refund it there, or reverse it and enter it on the right contract.";
}

export function SaleLine({ deed, onLeave }: { deed: SaleDeed; onLeave: () => void }): ReactElement {
  const desk = useDesk();
  const { isSold, contract, note } = deed.outcome ?? {};
  return (
    <>
      <strong className="font-semibold">Sold a contract: {describeSale(deed)}</strong>
      <p className="text-muted-foreground">
        {isSold ? "It stands." : "It does not stand."} {note}
      </p>
      <p className="font-semibold">{describeSaleMoney(deed)}</p>
      {deed.paid && <p className="text-muted-foreground">{moneyNote(deed)}</p>}
      {contract && (
        <Link href={contractPath(desk, contract.id)} className="link" onClick={onLeave}>
          Open {contract.number}
        </Link>
      )}
    </>
  );
}
