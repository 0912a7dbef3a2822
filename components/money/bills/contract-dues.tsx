import { CircleCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { contractPath } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Badge, type Tone } from "@/components/ui/badge";
import type { OpenContract } from "@/lib/money/contracts/contract-dues";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { moneyColumn } from "../claims/columns";
import { OwnerNumber } from "../contracts/owner-number";
import { dayColumn, TITLE } from "./columns";

const NEXT: Record<OpenContract["next"], { tone: Tone; children: string }> = {
  toBill: { tone: "warning", children: "To bill" },
  toCollect: { tone: "warning", children: "To collect" },
  toRefund: { tone: "danger", children: "Refund due" },
  toCredit: { tone: "danger", children: "Cancelled: credit its invoice" },
};

const COLUMNS: Column<OpenContract>[] = [
  {
    header: "Contract",
    meta: TITLE,
    cell: ({ row }) => <OwnerNumber contractId={row.original.id} callNumber={row.original.number} />,
  },
  dayColumn("Sold"),
  { header: "Customer Name", cell: ({ row }) => clipped(row.original.name) },
  { header: "State", cell: ({ row }) => <Badge {...NEXT[row.original.next]} /> },
  moneyColumn("Price", ({ price }) => price),
  moneyColumn("Paid", ({ paid }) => paid),
  moneyColumn("Due", ({ due }) => due),
];

type Props = { rows: OpenContract[]; due: Money; stale: boolean };

export function ContractDues({ rows, due, stale }: Props): ReactElement {
  const [router, desk] = [useRouter(), useDesk()];
  if (rows.length === 0) {
    const text = "A contract is listed here until it is billed, and while a refund is due on it.";
    return <EmptyState icon={CircleCheck} title="No contract is waiting" text={text} />;
  }
  return (
    <>
      <p className="text-muted-foreground tabular-nums">
        <span className="font-semibold text-foreground">{formatRupees(due)}</span> is due on contracts that
        have no invoice, and so is not among the unpaid bills.
      </p>
      <DataTable
        label="Contracts"
        columns={COLUMNS}
        {...{ rows, stale }}
        onOpen={({ id }) => router.push(contractPath(desk, id))}
      />
    </>
  );
}
