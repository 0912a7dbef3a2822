"use client";

import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { DataTable } from "@/components/table/data-table";
import { describeTerms } from "@/lib/money/claims/terms";
import { FIELD_LABELS, type PayoutSource } from "@/lib/transfer/payouts/plan";
import { forgetPayoutSourceAction } from "./actions";

const COLUMNS: Column<PayoutSource>[] = [
  {
    header: "Source",
    meta: { card: "title", className: "font-medium" },
    cell: ({ row }) => clipped(row.original.name),
  },
  { header: "Brand", cell: ({ row }) => clipped(row.original.brand) },
  {
    header: "Amounts",
    meta: { className: "text-xs md:whitespace-normal" },
    cell: ({ row }) => describeTerms(row.original.terms),
  },
  {
    header: "Columns",
    meta: { card: "foot", className: "text-xs md:whitespace-normal md:py-1" },
    cell: ({ row }) =>
      row.original.columns
        .flatMap(({ heading, field }) => (field ? `${FIELD_LABELS[field]}: ${heading}` : []))
        .join(" · "),
  },
  {
    header: "Actions",
    meta: { card: "corner", pinned: "right", className: "md:w-px" },
    cell: ({ row: { original } }) => (
      <ConfirmedAction
        label={`Forget ${original.name}`}
        icon={Trash2}
        title="Forget this source"
        question="Its next file will be guessed at afresh."
        note={`${original.name} loses its columns and what its amounts include. Its payouts stay.`}
        action={() => forgetPayoutSourceAction(original.id)}
        done="Source forgotten"
      />
    ),
  },
];

export function PayoutSourceList({ sources }: { sources: PayoutSource[] }): ReactElement {
  return <DataTable label="Payout sources" columns={COLUMNS} rows={sources} className="shrink-0" />;
}
