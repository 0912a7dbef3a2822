import type { ReactElement } from "react";
import { ClaimBadge } from "@/components/service/calls/view/claim-details";
import { clipped } from "@/components/table/clipped";
import type { Column, ColumnLook } from "@/components/table/columns";
import { Checkbox } from "@/components/ui/checkbox";
import { type Claim, EXCLUSIONS, VERDICT_LABELS } from "@/lib/money/claims/claim";
import { type Day, daysBetween, formatDay } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export const RIGHT: ColumnLook = { className: "tabular-nums md:text-right" };

/** Zero is left blank, so that the figures which matter stand out. */
export function moneyColumn<Row extends { id: number }>(
  header: string,
  amount: (row: Row) => Money,
): Column<Row> {
  return {
    header,
    meta: RIGHT,
    cell: ({ row }) => (amount(row.original) === "0.00" ? null : formatRupees(amount(row.original))),
  };
}

export type ClaimRow = Claim & { today: Day; ticked: boolean; tick: (claims: Claim[], on: boolean) => void };

const isTickable = ({ owed, writeOffReason }: Claim): boolean => owed !== "0.00" || writeOffReason !== null;

function Tick({ label, rows }: { label: string; rows: ClaimRow[] }): ReactElement | null {
  const tickable = rows.filter(isTickable);
  const checked = tickable.every(({ ticked }) => ticked);
  const [first] = tickable;
  if (!first) return null;
  return (
    <Checkbox
      data-selects-row
      aria-label={label}
      checked={checked}
      onCheckedChange={() => first.tick(tickable, !checked)}
    />
  );
}

function noteOn({ excluded, claimed, onHold, reason, writeOffReason, writtenOff }: Claim): string {
  const waived =
    writeOffReason &&
    `${writtenOff === "0.00" ? "Paid after its write-off" : "Written off"}: ${writeOffReason}`;
  const noDebt = excluded ? EXCLUSIONS[excluded] : claimed === "0.00" && "The call has no charges yet";
  // A line with no reason of its own has its status for one.
  const held = onHold && !/\bhold\b/i.test(reason ?? "") && VERDICT_LABELS.held;
  return [noDebt, held, waived, reason].filter(Boolean).join(" · ");
}

export const CLAIM_COLUMNS: Column<ClaimRow>[] = [
  {
    id: "tick",
    header: ({ table }) => (
      <Tick label="Select this page" rows={table.getRowModel().rows.map(({ original }) => original)} />
    ),
    meta: { card: "corner", className: "md:w-px" },
    cell: ({ row: { original } }) => (
      <Tick label={`Select ${original.callNumber ?? original.customerName}`} rows={[original]} />
    ),
  },
  {
    header: "Call Number",
    meta: { card: "title", className: "font-medium" },
    cell: ({ row }) => clipped(row.original.callNumber ?? "No number"),
  },
  { header: "State", cell: ({ row }) => <ClaimBadge state={row.original.state} /> },
  { header: "Brand", cell: ({ row }) => clipped(row.original.brand) },
  { header: "Customer Name", cell: ({ row }) => clipped(row.original.customerName) },
  {
    header: "GD Date",
    meta: { className: "tabular-nums" },
    cell: ({ row }) => formatDay(row.original.gdDate),
  },
  {
    header: "Age",
    meta: RIGHT,
    cell: ({
      row: {
        original: { gdDate, owed, today },
      },
    }) => (gdDate && owed !== "0.00" ? countOf(Math.max(0, daysBetween(gdDate, today)), "day") : null),
  },
  moneyColumn("Claimed", ({ claimed }) => claimed),
  moneyColumn("Paid", ({ paid }) => paid),
  moneyColumn("Owed", ({ owed }) => owed),
  moneyColumn("Deduction", ({ deduction }) => deduction),
  moneyColumn("TDS", ({ tds }) => tds),
  {
    header: "Note",
    meta: { card: "foot" },
    cell: ({ row }) => (noteOn(row.original) ? clipped(noteOn(row.original)) : null),
  },
];
