import type { ReactElement } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import type { Reckoning } from "@/lib/money/commissions/payout";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

type Props = {
  dues: Reckoning[];
  leftOut: ReadonlySet<number>;
  onLeaveOut: (engineerIds: ReadonlySet<number>) => void;
};

function less(amount: string, what: string): string | null {
  if (amount === "0.00") return null;
  return `${amount.startsWith("-") ? "plus" : "less"} ${formatRupees(amount.replace("-", ""))} ${what}`;
}

function working({ calls, commission, advances, broughtForward, carriedOn }: Reckoning): string {
  return [
    `${formatRupees(commission)} on ${countOf(calls, "call")}`,
    less(advances, "in advances"),
    less(broughtForward, "carried forward"),
    carriedOn !== "0.00" && `leaving ${formatRupees(carriedOn)} for his next payout`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Each engineer's amount and how it was worked out. Unticking one leaves him for later. */
export function DueList({ dues, leftOut, onLeaveOut }: Props): ReactElement {
  function toggle(engineerId: number): void {
    const next = new Set(leftOut);
    if (!next.delete(engineerId)) next.add(engineerId);
    onLeaveOut(next);
  }
  if (dues.length === 0) return <p className="text-muted-foreground">Nothing is left to pay.</p>;
  return (
    <ul aria-label="Amounts to pay" className="divide-y border-t">
      {dues.map((due) => (
        <li key={due.engineerId} className="flex items-center gap-3 py-1.5">
          {(dues.length > 1 || leftOut.has(due.engineerId)) && (
            <Checkbox
              aria-label={`Pay ${due.engineerName}`}
              checked={!leftOut.has(due.engineerId)}
              onCheckedChange={() => toggle(due.engineerId)}
            />
          )}
          <p className="wrap-anywhere min-w-0 flex-1 items-baseline gap-3 sm:flex">
            <span className="block shrink-0 font-medium sm:w-40">{due.engineerName}</span>
            <span className="text-muted-foreground text-xs">{working(due)}</span>
          </p>
          <p className="font-semibold tabular-nums">{formatRupees(due.amount)}</p>
        </li>
      ))}
    </ul>
  );
}
