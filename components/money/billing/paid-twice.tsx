import type { ReactElement } from "react";
import { Warning } from "@/components/service/calls/bills/bill-dialog";
import { billPath } from "@/components/service/calls/bills/bill-path";
import { Link } from "@/components/ui/link";
import type { Overpaid } from "@/lib/money/invoices/overpaid";
import { formatRupees } from "@/lib/values/rupees";

export function PaidTwice({ invoices }: { invoices: Overpaid[] }): ReactElement[] {
  return invoices.map(({ id, number, amount }) => (
    <Warning key={id}>
      <Link href={billPath(id)} className="underline">
        {number}
      </Link>{" "}
      is paid {formatRupees(amount)} more than it bills. If a payout file has repeated the receipt that was
      entered on it, reverse that receipt, or the money counts twice.
    </Warning>
  ));
}
