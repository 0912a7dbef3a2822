import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import type { Totals } from "@/lib/money/billing/document";
import { stateTaxName } from "@/lib/values/gst";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

export type Figure = { label: string; amount: Money; strong?: boolean };

/** `state` is the seller's. Whatever is nothing is left out, so a bill without tax has only its total. */
export function figuresOf(
  { taxable, cgst, sgst, igst, roundOff, total }: Totals,
  state: string | null,
): Figure[] {
  const added = Object.entries({ CGST: cgst, [stateTaxName(state)]: sgst, IGST: igst, "Round-off": roundOff })
    .map(([label, amount]) => ({ label, amount }))
    .filter(({ amount }) => amount !== "0.00");
  const isTaxed = cgst !== "0.00" || igst !== "0.00";
  const before = added.length > 0 ? [{ label: isTaxed ? "Taxable value" : "Lines", amount: taxable }] : [];
  return [...before, ...added, { label: "Total", amount: total, strong: true }];
}

export function Figures({ figures, className }: { figures: Figure[]; className?: string }): ReactElement {
  return (
    <dl className={cn("flex flex-col gap-1 rounded-md bg-muted px-3 py-2 tabular-nums", className)}>
      {figures.map(({ label, amount, strong }) => (
        <div key={label} className={cn("flex justify-between gap-4", strong && "font-semibold")}>
          <dt>{label}</dt>
          <dd>{formatRupees(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
