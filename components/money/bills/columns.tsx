import { MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import { InvoiceBadge, StateBadge, signedTotal } from "@/components/service/calls/bills/document-row";
import {
  chatLink,
  ShareLinks,
  sharedEstimate,
  sharedInvoice,
  useOrigin,
} from "@/components/service/calls/bills/share-links";
import { clipped } from "@/components/table/clipped";
import type { Column, ColumnLook } from "@/components/table/columns";
import { Button } from "@/components/ui/button";
import type { Document } from "@/lib/money/billing/document";
import type { Estimate } from "@/lib/money/estimates/estimate";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { type Day, daysBetween, formatDay, formatMonth } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { moneyColumn, RIGHT } from "../claims/columns";

/** What a cell needs besides its row. */
type Listed<Row> = Row & { seller: string; today: Day };

export const TITLE: ColumnLook = { card: "title", className: "font-medium" };
export const ACTIONS: ColumnLook = { card: "foot", pinned: "right", className: "md:w-px md:py-0" };

export const actionsHeader = (): ReactElement => <span className="sr-only">Actions</span>;

export function dayColumn<Row extends { day: Day }>(header = "Date"): Column<Row> {
  return { header, meta: { className: "tabular-nums" }, cell: ({ row }) => formatDay(row.original.day) };
}

function buyerColumn<Row extends Document>(): Column<Row> {
  return { header: "Buyer", cell: ({ row }) => clipped(row.original.buyer.name, "md:max-w-64") };
}

const HEAD: Column<Listed<Invoice>>[] = [
  { header: "Number", meta: TITLE, cell: ({ row }) => row.original.number },
  dayColumn(),
  buyerColumn(),
  {
    header: "For",
    cell: ({
      row: {
        original: { brandMonth, job },
      },
    }) =>
      clipped(
        brandMonth
          ? `Calls of ${formatMonth(brandMonth)}`
          : (job?.callNumber ?? job?.contractNumber ?? job?.appliance ?? null),
      ),
  },
  { header: "State", cell: ({ row }) => <InvoiceBadge {...row.original} /> },
  { header: "Total", meta: RIGHT, cell: ({ row }) => signedTotal(row.original) },
  {
    header: "Balance",
    meta: RIGHT,
    cell: ({
      row: {
        original: { balance },
      },
    }) => (balance === "0.00" ? null : formatRupees(balance)),
  },
];

export const INVOICE_COLUMNS: Column<Listed<Invoice>>[] = [
  ...HEAD,
  {
    id: "actions",
    header: actionsHeader,
    meta: ACTIONS,
    cell: ({ row: { original } }) => <ShareLinks {...sharedInvoice(original, original.seller)} />,
  },
];

function Remind({ invoice }: { invoice: Listed<Invoice> }): ReactElement {
  const href = chatLink(sharedInvoice(invoice, invoice.seller), useOrigin());
  return (
    <Button asChild variant="outline" size="sm">
      <a href={href} target="_blank" rel="noreferrer" aria-label={`Remind on WhatsApp: ${invoice.number}`}>
        <MessageCircle />
        Remind
      </a>
    </Button>
  );
}

export const UNPAID_COLUMNS: Column<Listed<Invoice>>[] = [
  ...HEAD,
  {
    header: "Age",
    meta: RIGHT,
    cell: ({ row: { original } }) => countOf(Math.max(0, daysBetween(original.day, original.today)), "day"),
  },
  {
    id: "actions",
    header: actionsHeader,
    meta: ACTIONS,
    cell: ({ row }) => <Remind invoice={row.original} />,
  },
];

export const ESTIMATE_COLUMNS: Column<Listed<Estimate>>[] = [
  {
    header: "Call Number",
    meta: TITLE,
    cell: ({ row }) => clipped(row.original.job?.callNumber ?? "No number"),
  },
  dayColumn(),
  buyerColumn(),
  { header: "Appliance", cell: ({ row }) => clipped(row.original.job?.appliance ?? null) },
  { header: "State", cell: ({ row }) => <StateBadge state={row.original.state} /> },
  moneyColumn("Total", ({ total }) => total),
  moneyColumn(
    "Visiting charge due",
    ({ state, visitingCharge }) => (state === "declined" && visitingCharge) || "0.00",
  ),
  {
    id: "actions",
    header: actionsHeader,
    meta: ACTIONS,
    cell: ({ row: { original } }) => <ShareLinks {...sharedEstimate(original, original.seller)} />,
  },
];
