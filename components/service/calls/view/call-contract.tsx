import type { ReactElement } from "react";
import { contractPath, sellContractPath } from "@/components/client/desk";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { CallCover } from "@/lib/directory/appliances/find-cover";
import type { Call } from "@/lib/service/calls/call";
import { formatDay } from "@/lib/values/day";
import { coverTerms } from "../appliance-facts";
import { useSheet } from "./sheet-context";

/** The contract on the call's appliance, or the way to sell one. */
export function CallContract({ call, contract }: { call: Call; contract: CallCover }): ReactElement | null {
  const { desk } = useSheet();
  const { cover, later, sellsContracts } = contract;
  const named = cover ?? later;
  if (!named) {
    if (!sellsContracts || call.inBin) return null;
    return (
      <p className="flex items-center justify-between gap-3 border-b px-5 py-1.5 text-muted-foreground">
        No contract covers this appliance.
        <Button asChild variant="outline" size="sm" className="text-foreground">
          <Link href={sellContractPath(desk, call.id)}>Sell a contract</Link>
        </Button>
      </p>
    );
  }
  const link = (
    <Link href={contractPath(desk, named.contractId)} className="link underline">
      {named.number}
    </Link>
  );
  return cover ? (
    <p className="wrap-anywhere border-b bg-success-tint px-5 py-2.5">
      Covered by {link} {coverTerms(cover)}
    </p>
  ) : (
    <p className="border-b px-5 py-2.5 text-muted-foreground">
      This call is not covered. {link} covers the appliance from {formatDay(later?.from ?? null)}.
    </p>
  );
}
