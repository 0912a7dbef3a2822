import type { ReactElement } from "react";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import type { MonthSummary, MonthSums } from "@/lib/money/accountant/month";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";
import { Panel } from "./panel";

type Kind = keyof MonthSummary["sums"];
type Row = MonthSums & { id: Kind };

const KINDS: Record<Kind, string> = {
  consumers: "Customers with no GSTIN",
  firms: "Customers with a GSTIN",
  brands: "Brands",
  creditNotes: "Credit notes",
  net: "Net for the month",
};

function figure(key: keyof MonthSums, header: string): Column<Row> {
  return {
    id: key,
    header,
    meta: { className: "md:text-right tabular-nums whitespace-nowrap" },
    cell: ({ row: { original } }) =>
      key === "count" ? formatCount(original.count) : formatRupees(original[key]),
  };
}

const FIRST: Column<Row>[] = [
  { id: "kind", header: "Kind", meta: { card: "title" }, cell: ({ row }) => KINDS[row.original.id] },
  figure("count", "Documents"),
];
const TAXED = [
  figure("taxable", "Taxable value"),
  figure("cgst", "CGST"),
  figure("sgst", "SGST or UTGST"),
  figure("igst", "IGST"),
];
const LAST = [figure("roundOff", "Round-off"), figure("total", "Total")];

const COLUMNS = {
  taxed: [...FIRST, ...TAXED, ...LAST],
  plain: [...FIRST, figure("taxable", "Value"), ...LAST],
};

export function Sums({ summary: { sums, cancelled, filesReturn } }: { summary: MonthSummary }): ReactElement {
  const rows = (Object.keys(KINDS) as Kind[])
    .map((id) => ({ id, ...sums[id] }))
    .filter(({ count }) => count > 0);
  const leftOut =
    cancelled > 0
      ? ` ${countOf(cancelled, "cancelled document is", "cancelled documents are")} left out.`
      : "";
  return (
    <Panel
      title="Billed"
      note={`Bills dated in the month, paid or not, less the credit notes dated in it.${leftOut}`}
    >
      {rows.length > 0 ? (
        <DataTable
          label="Sums"
          className="shrink-0 [&_tbody_tr:last-child]:font-semibold"
          columns={COLUMNS[filesReturn ? "taxed" : "plain"]}
          rows={rows}
        />
      ) : (
        <p className="rounded-md border bg-card px-3 py-6 text-center text-muted-foreground">
          Nothing was billed in this month.
        </p>
      )}
    </Panel>
  );
}
