import { FileText } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { type ChallanHead, type ChallanPage, challanNumber } from "@/lib/stock/defectives/defective";
import { formatDay } from "@/lib/values/day";
import { challanPath, type Go } from "./params";

function Standing({ challan: { cancelledByName, unanswered } }: { challan: ChallanHead }): ReactElement {
  if (cancelledByName) return <Badge>Cancelled</Badge>;
  return unanswered > 0 ? (
    <Badge tone="warning">{unanswered} unanswered</Badge>
  ) : (
    <Badge tone="success">Answered</Badge>
  );
}

const COLUMNS: Column<ChallanHead>[] = [
  {
    header: "Challan",
    meta: { card: "title" },
    cell: ({ row: { original: row } }) => (
      <Link href={challanPath(row.id)} className="font-medium text-primary-strong hover:underline">
        {challanNumber(row.id)}
      </Link>
    ),
  },
  { header: "Day", meta: { className: "tabular-nums" }, cell: ({ row }) => formatDay(row.original.day) },
  { header: "Brand", cell: ({ row }) => clipped(row.original.brand) },
  {
    header: "Pieces",
    meta: { className: "tabular-nums md:text-right" },
    cell: ({ row }) => row.original.pieces,
  },
  { header: "Sent by", cell: ({ row }) => clipped(row.original.carrier) },
  { header: "Made by", cell: ({ row }) => clipped(row.original.byName) },
  { header: "State", cell: ({ row }) => <Standing challan={row.original} /> },
];

export function ChallanList({
  challans,
  stale,
  go,
}: {
  challans: ChallanPage;
  stale: boolean;
  go: Go;
}): ReactElement {
  const router = useRouter();
  const { rows, ...paging } = challans;
  if (rows.length === 0)
    return (
      <EmptyState
        icon={FileText}
        title="No challans yet"
        text="Tick defectives under In the store, and send them on a challan."
      />
    );
  return (
    <>
      <DataTable
        label="Challans"
        columns={COLUMNS}
        rows={rows}
        stale={stale}
        onOpen={({ id }) => router.push(challanPath(id))}
      />
      <Pagination {...paging} onPage={(page) => go({ page })} />
    </>
  );
}
