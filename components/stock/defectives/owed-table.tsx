import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { IconAction } from "@/components/table/icon-action";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { cn } from "@/components/ui/utils";
import { OWED_BANDS, type OwedBand, type OwedToBrand, type Tally } from "@/lib/stock/defectives/defective";
import { type Day, daysBetween } from "@/lib/values/day";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";
import { setReturnDaysAction } from "./actions";
import type { Go, Params } from "./params";

type Props = { owed: OwedToBrand[]; params: Params; go: Go; today: Day };

/** The row of all brands has the id 0. */
type Row = OwedToBrand & Omit<Props, "owed"> & { id: number; edit: (brand: OwedToBrand) => void };

const BANDS = Object.keys(OWED_BANDS) as OwedBand[];
const RIGHT = { className: "tabular-nums md:text-right" };

/** A figure shows its defectives in the list below, and a second click shows them all again. */
function tallyColumn(header: string, band: OwedBand | null): Column<Row> {
  return {
    header,
    meta: RIGHT,
    cell({ row: { original: row } }) {
      const { count, value } = row[band ?? "total"];
      if (count === 0) return null;
      const brandId = row.id || null;
      const isShown = row.params.brandId === brandId && row.params.band === band;
      return (
        <button
          type="button"
          aria-pressed={isShown}
          onClick={() => row.go(isShown ? { brandId: null, band: null } : { brandId, band })}
          className={cn(
            "rounded-md underline decoration-current/30 underline-offset-2 max-md:min-h-11",
            band === "overdue" ? "text-danger" : "text-primary-strong",
            (isShown || !row.id) && "font-semibold",
          )}
        >
          {value ? `${formatRupees(value)} (${formatCount(count)})` : formatCount(count)}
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
    header: "Deadline",
    cell: ({ row: { original: row } }) =>
      row.id > 0 && (
        <span className="flex items-center gap-1 tabular-nums">
          {countOf(row.returnDays, "day")}
          <IconAction
            label={`Change the deadline of ${row.brand}`}
            icon={Pencil}
            onClick={() => row.edit(row)}
          />
        </span>
      ),
  },
  {
    header: "Oldest",
    meta: RIGHT,
    cell: ({ row: { original: row } }) => countOf(daysBetween(row.oldest, row.today), "day"),
  },
  ...BANDS.map((band) => tallyColumn(OWED_BANDS[band], band)),
  tallyColumn("Owed", null),
];

function allBrands(owed: OwedToBrand[]): OwedToBrand {
  const sum = (band: OwedBand | "total"): Tally => ({
    count: owed.reduce((count, brand) => count + brand[band].count, 0),
    value: sumMoney(owed.map((brand) => brand[band].value ?? null)) ?? undefined,
  });
  const tallies = Object.fromEntries(BANDS.map((band) => [band, sum(band)])) as Record<OwedBand, Tally>;
  const [oldest = ""] = owed.map((brand) => brand.oldest).sort();
  return { brandId: 0, brand: "All brands", returnDays: 0, oldest, total: sum("total"), ...tallies };
}

function DeadlineDialog({ brand, onClose }: { brand: OwedToBrand; onClose: () => void }): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: { days: String(brand.returnDays) },
    save: ({ days }) => setReturnDaysAction(brand.brandId, days.trim()),
    onSaved(): void {
      toast.success("Deadline saved");
      onClose();
      router.refresh();
    },
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title={`Deadline of ${brand.brand}`}
      text="It counts from the day that the new part was fitted, and applies to what is owed already."
      confirmLabel="Save"
      cancelLabel="Cancel"
      busy={form.sending}
      onConfirm={form.submit}
    >
      <Form form={form} guard={false} className="flex flex-col gap-2">
        <TextField
          form={form}
          name="days"
          label="Days to send a defective back"
          inputMode="numeric"
          required
          autoFocus
        />
        <FormFailure form={form} />
      </Form>
    </ConfirmDialog>
  );
}

export function OwedTable({ owed, ...shared }: Props): ReactElement | null {
  const [editing, edit] = useState<OwedToBrand>();
  const brands = owed.filter(({ brandId }) => brandId === (shared.params.brandId ?? brandId));
  if (brands.length === 0) return null;
  const rows = brands.length > 1 ? [allBrands(brands), ...brands] : brands;
  return (
    <>
      <DataTable
        label="Owed by brand, against its deadline"
        columns={COLUMNS}
        rows={rows.map((brand) => ({ ...brand, ...shared, id: brand.brandId, edit }))}
        className="shrink-0"
      />
      {brands[0]?.total.value && (
        <p className="text-muted-foreground text-xs">
          A defective is worth its part's cost on the day of the fit, or its price if it has no cost. The
          count is in brackets.
        </p>
      )}
      {editing && <DeadlineDialog brand={editing} onClose={() => edit(undefined)} />}
    </>
  );
}
