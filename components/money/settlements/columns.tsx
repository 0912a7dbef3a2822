import type { ReactElement } from "react";
import type { ListFilter } from "@/components/service/calls/list/list-params";
import type { Column } from "@/components/table/columns";
import { Button } from "@/components/ui/button";
import { type EngineerCash, hasCashDue } from "@/lib/money/settlements/cash";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { CallsLink, describeAge } from "./figures";

export type CashRow = EngineerCash & {
  id: number;
  partsOwed?: number;
  period: DayRange;
  today: Day;
  open: () => void;
};

const AMOUNT = { className: "md:text-right tabular-nums" };

function heldBy({ engineerId }: CashRow): Partial<ListFilter> {
  return engineerId === null ? { noCollector: true } : { collectedById: engineerId };
}

function rupees(amount: Money, className?: string): ReactElement {
  return (
    <span className={amount === "0.00" ? "text-muted-foreground" : className}>{formatRupees(amount)}</span>
  );
}

const COLUMNS: Column<CashRow>[] = [
  {
    id: "name",
    header: "Engineer",
    meta: { card: "title", className: "font-medium" },
    cell: ({ row }) => row.original.name,
  },
  { id: "collected", header: "Collected", meta: AMOUNT, cell: ({ row }) => rupees(row.original.collected) },
  {
    id: "collectedCalls",
    header: "Paid calls",
    cell: ({ row: { original } }) => (
      <CallsLink
        count={original.collectedCalls}
        contracts={original.collectedContracts}
        filter={{ ...heldBy(original), collectedFrom: original.period.from, collectedTo: original.period.to }}
      />
    ),
  },
  { id: "received", header: "Received", meta: AMOUNT, cell: ({ row }) => rupees(row.original.received) },
  {
    id: "outstanding",
    header: "Still with them",
    meta: AMOUNT,
    cell: ({ row }) => rupees(row.original.outstanding, "font-semibold"),
  },
  {
    id: "outstandingCalls",
    header: "Calls to settle",
    cell: ({ row: { original } }) => (
      <CallsLink
        count={original.outstandingCalls}
        contracts={original.outstandingContracts}
        filter={{ ...heldBy(original), outstanding: true }}
      />
    ),
  },
  { id: "oldest", header: "Oldest", cell: ({ row }) => describeAge(row.original.oldest, row.original.today) },
  { id: "toConfirm", header: "To confirm", meta: AMOUNT, cell: ({ row }) => rupees(row.original.toConfirm) },
  {
    id: "parts",
    header: "Parts to take back",
    meta: AMOUNT,
    cell: ({ row }) => row.original.partsOwed || "",
  },
  {
    id: "open",
    header: "Action",
    meta: { card: "foot", className: "w-24 print:hidden" },
    cell: ({ row: { original } }) => {
      const label =
        hasCashDue(original) || original.partsOwed
          ? "Settle"
          : Number(original.toConfirm)
            ? "Confirm"
            : "Ledger";
      return (
        <Button
          variant={label === "Ledger" ? "ghost" : "outline"}
          size="sm"
          className="w-full"
          aria-label={`${label}: ${original.name}`}
          onClick={original.open}
        >
          {label}
        </Button>
      );
    },
  },
];

/** A centre with nothing to confirm, or no stock, does without that column. */
export function cashColumns(shown: Record<"toConfirm" | "parts", boolean>): Column<CashRow>[] {
  return COLUMNS.filter(({ id }) => (id === "toConfirm" || id === "parts" ? shown[id] : true));
}
