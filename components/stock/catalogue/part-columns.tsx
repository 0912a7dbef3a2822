import type { ReactElement, ReactNode } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { Badge } from "@/components/ui/badge";
import { PART_LABELS, type Part } from "@/lib/stock/catalogue/part";
import { exact, formatQuantity } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";

export const freeOf = ({ free }: Part): number => exact(free.centre + free.brand);

export function PartState({ part }: { part: Part }): ReactElement | null {
  if (!part.active) return <Badge>Switched off</Badge>;
  const isLow = part.reorderLevel !== null && freeOf(part) <= part.reorderLevel;
  return isLow ? <Badge tone="warning">Low</Badge> : null;
}

/** A column of numbers, which line up on the right. */
export function figureColumn<Row extends object>(header: string, cell: (row: Row) => ReactNode): Column<Row> {
  return {
    id: header,
    header,
    meta: { className: "tabular-nums md:text-right" },
    cell: ({ row }) => cell(row.original),
  };
}

/** Most of a catalogue is out of stock, and its zeros would hide what is in. */
const quantityColumn = (header: string, of: (part: Part) => number): Column<Part> =>
  figureColumn(header, (part) => of(part) !== 0 && formatQuantity(of(part), part.unit));

const amountColumn = (field: "price" | "cost"): Column<Part> =>
  figureColumn(PART_LABELS[field], (part) => part[field] && formatRupees(part[field]));

export function partColumns(withCosts: boolean, onOpen: (part: Part) => void): Column<Part>[] {
  return [
    {
      id: "code",
      header: PART_LABELS.code,
      meta: { pinned: "left" },
      cell: ({ row }) => (
        <button type="button" className="link block text-left" onClick={() => onOpen(row.original)}>
          {clipped(row.original.code, "md:max-w-40")}
        </button>
      ),
    },
    {
      id: "name",
      header: PART_LABELS.name,
      meta: { card: "title" },
      cell: ({ row: { original: part } }) => (
        <div className="flex items-center gap-2">
          {clipped(part.name, "md:max-w-64")}
          <PartState part={part} />
        </div>
      ),
    },
    {
      id: "brand",
      header: PART_LABELS.brandId,
      cell: ({ row }) => clipped(row.original.brand, "md:max-w-28"),
    },
    quantityColumn("Ours in store", ({ inStore }) => inStore.centre),
    quantityColumn("Brand's in store", ({ inStore }) => inStore.brand),
    quantityColumn("Free", freeOf),
    quantityColumn("With engineers", ({ withEngineers }) => withEngineers),
    figureColumn(
      PART_LABELS.reorderLevel,
      ({ reorderLevel, unit }) => reorderLevel !== null && formatQuantity(reorderLevel, unit),
    ),
    amountColumn("price"),
    ...(withCosts ? [amountColumn("cost")] : []),
    { id: "returnable", header: PART_LABELS.returnable, cell: ({ row }) => row.original.returnable && "Yes" },
  ];
}
