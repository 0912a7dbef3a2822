import { type ReactElement, useMemo } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { Link } from "@/components/ui/link";
import { KINDS, type Update } from "@/lib/messaging/updates/update";
import { formatInstant } from "@/lib/values/day";
import { UpdateOutcome } from "./update-outcome";

function pathOf({ callId, contractId }: Update): string {
  return callId ? `/admin/manage-calldetails?call=${callId}` : `/admin/contracts?contract=${contractId}`;
}

function columnsFor(timeZone: string): Column<Update>[] {
  return [
    {
      header: "Customer",
      meta: { card: "title", className: "font-medium" },
      cell: ({ row: { original } }) => (
        <Link href={pathOf(original)} className="hover:underline">
          {clipped(original.about)}
        </Link>
      ),
    },
    { header: "Number", meta: { className: "tabular-nums" }, cell: ({ row }) => row.original.phone },
    { header: "Update", cell: ({ row }) => KINDS[row.original.kind].label },
    {
      header: "When",
      meta: { className: "tabular-nums" },
      cell: ({ row }) => formatInstant(row.original.at, timeZone),
    },
    { header: "Outcome", cell: ({ row }) => <UpdateOutcome update={row.original} /> },
    { header: "Message", cell: ({ row }) => clipped(row.original.words, "md:max-w-64") },
  ];
}

export function RecentUpdates({ rows, timeZone }: { rows: Update[]; timeZone: string }): ReactElement {
  const columns = useMemo(() => columnsFor(timeZone), [timeZone]);
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-medium text-base">Recent</h2>
      <DataTable label="Recent updates" columns={columns} rows={rows} />
    </section>
  );
}
