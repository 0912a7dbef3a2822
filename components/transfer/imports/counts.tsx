import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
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
