import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import type { ImportReport } from "@/lib/transfer/imports/report";
import { formatCount } from "@/lib/values/text";

export type Figure = { label: string; count: number | undefined; colour?: string };

export function Counts({ figures, className }: { figures: Figure[]; className?: string }): ReactElement {
  return (
    <dl className={cn("flex shrink-0 divide-x rounded-md border", className)}>
      {figures.map(({ label, count, colour }) => (
        <div key={label} className="flex flex-auto flex-col justify-between px-1.5 py-2 md:flex-1 md:px-3">
          <dt className="text-muted-foreground text-xs">{label}</dt>
          <dd
            className={cn("font-semibold tabular-nums md:text-lg", count ? colour : "text-muted-foreground")}
          >
            {count === undefined ? "–" : formatCount(count)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export type Totals = Partial<ImportReport["counts"]>;

/** Empty where there are no reports yet. */
export function totalCounts(reports: ImportReport[]): Totals {
  const totals: Totals = {};
  for (const [key, count] of reports.flatMap(
    ({ counts }) => Object.entries(counts) as [keyof Totals, number][],
  )) {
    totals[key] = (totals[key] ?? 0) + count;
  }
  return totals;
}
