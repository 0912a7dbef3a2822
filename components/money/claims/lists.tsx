import { CircleCheck, FileUp } from "lucide-react";
import type { ReactElement } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Badge } from "@/components/ui/badge";
import { type PayoutLine, whyUnmatched } from "@/lib/money/claims/claim";
import type { ListedPayout } from "@/lib/money/claims/payouts";
import { formatDay } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import { moneyColumn, RIGHT } from "./columns";
import { type Go, UNFILTERED } from "./params";
import { UndoPayout } from "./payout-summary";

const TITLE = { card: "title", className: "font-medium" } as const;

const FILE_COLUMNS: Column<ListedPayout>[] = [
  { header: "File", meta: TITLE, cell: ({ row }) => clipped(row.original.fileName) },
  { header: "Brand", cell: ({ row }) => clipped(row.original.brand) },
  {
    header: "Imported",
    cell: ({ row }) => clipped(`${formatDay(row.original.day)} by ${row.original.importedBy}`),
  },
  { header: "Lines", meta: RIGHT, cell: ({ row }) => formatCount(row.original.lines) },
  moneyColumn("Paid", ({ paid }) => paid),
  moneyColumn("Deductions", ({ deduction }) => deduction),
  moneyColumn("TDS", ({ tds }) => tds),
  moneyColumn("To reach the bank", ({ net }) => net),
  {
    header: "Actions",
    meta: { card: "corner", pinned: "right", className: "md:w-px" },
    cell: ({ row }) =>
      row.original.undoneBy === null ? <UndoPayout payout={row.original} /> : <Badge>Undone</Badge>,
  },
];

export function FileList({
  rows,
  stale,
  go,
}: {
  rows: ListedPayout[];
  stale: boolean;
  go: Go;
}): ReactElement {
  if (rows.length === 0)
    return (
      <EmptyState icon={FileUp} title="No payout files" text="Each file that you import is listed here." />
    );
  return (
    <DataTable
      label="Payout files"
      columns={FILE_COLUMNS}
      rows={rows}
      stale={stale}
      onOpen={({ id }) => go({ ...UNFILTERED, view: "unpaid", file: id })}
    />
  );
}

const LINE_COLUMNS: Column<PayoutLine>[] = [
  { header: "Call Number", meta: TITLE, cell: ({ row }) => clipped(row.original.callNumber || "None") },
  { header: "Why", cell: ({ row }) => whyUnmatched(row.original) },
  { header: "Brand", cell: ({ row }) => clipped(row.original.brand) },
  { header: "File", cell: ({ row }) => clipped(row.original.fileName) },
  { header: "Line", meta: RIGHT, cell: ({ row }) => row.original.line },
  moneyColumn("In the file", ({ amount }) => amount),
  moneyColumn("Paid", ({ paid }) => paid),
  moneyColumn("Deduction", ({ deduction }) => deduction),
  moneyColumn("TDS", ({ tds }) => tds),
  {
    header: "Brand's reason",
    cell: ({ row }) => (row.original.reason ? clipped(row.original.reason) : null),
  },
];

export function UnmatchedLines({ rows, stale }: { rows: PayoutLine[]; stale: boolean }): ReactElement {
  if (rows.length === 0) return <EmptyState icon={CircleCheck} title="No unmatched lines" />;
  return (
    <>
      <p className="text-muted-foreground">
        A line finds its call by itself, once a call is added or corrected to have its number.
      </p>
      <DataTable label="Unmatched lines" columns={LINE_COLUMNS} rows={rows} stale={stale} />
    </>
  );
}
