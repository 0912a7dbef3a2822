import type { ReactElement, ReactNode } from "react";
import { cn } from "@/components/ui/utils";
import { formatRupees } from "@/lib/values/rupees";
import type { Sum } from "./wording";

/** A fact with no value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] content-start gap-x-3 empty:hidden">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-muted-foreground">{label}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

type SumRowProps = { label: ReactNode; amount: Sum[1]; isResult?: boolean };

export function SumRow({ label, amount, isResult }: SumRowProps): ReactElement {
  return (
    <div
      className={cn(
        "flex justify-between gap-4",
        isResult && "mt-1 border-foreground border-t pt-1 font-semibold text-base first:mt-0 first:border-0",
      )}
    >
      <dt>{label}</dt>
      <dd className="whitespace-nowrap tabular-nums">{formatRupees(amount)}</dd>
    </div>
  );
}

export function Titled({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="wrap-anywhere min-w-0 whitespace-pre-line">
      <h2 className="font-medium text-muted-foreground text-xs">{title}</h2>
      {children}
    </div>
  );
}
