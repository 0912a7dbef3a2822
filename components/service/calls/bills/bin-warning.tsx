import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { formatRupees } from "@/lib/values/rupees";

/** What deleting a call does not undo. */
export function BinWarning({ callId }: { callId: number }): ReactElement | null {
  const { data } = useScreenQuery("listCallBills", { callId });
  const standing = data?.invoices.filter(({ corrects, cancelled }) => !corrects && !cancelled) ?? [];
  const numbers = [...standing, ...(data?.brandInvoice ? [data.brandInvoice] : [])].map(
    ({ number }) => number,
  );
  if (!data || numbers.length === 0) return null;
  return (
    <p className="font-medium text-danger">
      It is billed in {numbers.join(" and ")}, which deleting does not cancel.
      {Number(data.due) > 0 &&
        ` The ${formatRupees(data.due)} that is due cannot be paid while the call is in the bin.`}
    </p>
  );
}
