import type { ReactNode } from "react";
import type { Column } from "@/components/table/columns";
import { type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { formatCount } from "@/lib/values/text";
import { figureColumn } from "../catalogue/part-columns";

/** A row of a report, or the total of several. Its figures are sums over `of`. */
export type ReportRow<Entry> = { id: string; label: string; of: Entry[]; isTotal?: boolean };

const weighted = (text: string, isTotal?: boolean): ReactNode =>
  isTotal ? <b className="font-semibold">{text}</b> : text;

export function labelColumn<Entry>(header: string): Column<ReportRow<Entry>> {
  return {
    id: "label",
    header,
    meta: { card: "title" },
    cell: ({ row }) => weighted(row.original.label, row.original.isTotal),
  };
}

export function countColumn<Entry>(
  header: string,
  count: (entry: Entry) => number,
): Column<ReportRow<Entry>> {
  return figureColumn(header, ({ of, isTotal }) =>
    weighted(formatCount(of.reduce((sum, entry) => sum + count(entry), 0)), isTotal),
  );
}

export function amountColumn<Entry>(
  header: string,
  amount: (entry: Entry) => Money | undefined,
): Column<ReportRow<Entry>> {
  return figureColumn(header, ({ of, isTotal }) =>
    weighted(formatRupees(sumMoney(of.map((entry) => amount(entry) ?? null)) ?? "0"), isTotal),
  );
}
