import { Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { IconAction } from "@/components/table/icon-action";
import { cn } from "@/components/ui/utils";
import { AGES, type Age } from "@/lib/money/claims/claim";
import type { BrandAgeing } from "@/lib/money/claims/list-claims";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { formatCount } from "@/lib/values/text";
import { RIGHT } from "./columns";
import type { Go, Params } from "./params";

type Props = { ageing: BrandAgeing[]; params: Params; go: Go; onStartDay: (brand: BrandAgeing) => void };
type Row = BrandAgeing & Omit<Props, "ageing">;

/** A figure shows its claims in the list below, and a second click shows them all again. */
function owedColumn(header: string, age: Age | null): Column<Row> {
  return {
    header,
    meta: RIGHT,
    cell({ row: { original: brand } }) {
      const amount = brand[age ?? "owed"];
      if (amount === "0.00") return age ? null : formatRupees(amount);
      const isShown = brand.params.brandId === brand.id && brand.params.age === age;
      return (
        <button
          type="button"
          aria-pressed={isShown}
          onClick={() =>
            brand.go({ brandId: isShown ? null : brand.id, age: isShown ? null : age, state: null })
          }
          className={cn(
            "rounded-md text-primary-strong underline decoration-primary/30 underline-offset-2 max-md:min-h-11",
            isShown && "font-semibold",
          )}
        >
          {formatRupees(amount)}
        </button>
      );
    },
  };
}

const COLUMNS: Column<Row>[] = [
  {
    header: "Brand",
    meta: { card: "title", className: "font-medium" },
    cell: ({ row }) => clipped(row.original.brand),
  },
  {
    header: "Claims count from",
    cell: ({ row: { original: brand } }) => (
      <span className="flex items-center gap-1 tabular-nums">
        {formatDay(brand.startDay)}
        <IconAction
          label={`Change the start day of ${brand.brand}`}
          icon={Pencil}
          onClick={() => brand.onStartDay(brand)}
        />
      </span>
    ),
  },
  { header: "Unpaid calls", meta: RIGHT, cell: ({ row }) => formatCount(row.original.calls) },
  ...AGES.map(({ key, label }) => owedColumn(label, key)),
  owedColumn("Owed", null),
];

export function Ageing({ ageing, ...shared }: Props): ReactElement | null {
  const { brandId } = shared.params;
  const rows = ageing
    .filter(({ id }) => !brandId || id === brandId)
    .map((brand) => ({ ...brand, ...shared }));
  if (rows.length === 0) return null;
  return (
    <DataTable
      label="Unpaid claims by days since the GD Date"
      columns={COLUMNS}
      rows={rows}
      className="shrink-0"
    />
  );
}
