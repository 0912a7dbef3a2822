import type { ReactElement, ReactNode } from "react";
import { type ListFilter, listQuery } from "@/components/service/calls/list/list-params";
import { Link } from "@/components/ui/link";
import type { CashOnCalls, CashSummary } from "@/lib/money/settlements/cash";
import { type Day, daysBetween } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export function describeAge(day: Day | null, today: Day): string {
  if (!day) return "";
  return day >= today ? "Today" : countOf(daysBetween(day, today), "day");
}

export function describeCash({ calls, amount }: CashOnCalls): string {
  return `${formatRupees(amount)} on ${countOf(calls, "call")}`;
}

export function CallsLink({
  count,
  filter,
}: {
  count: number;
  filter: Partial<ListFilter>;
}): ReactElement | null {
  if (count === 0) return null;
  return (
    <Link
      href={listQuery("/admin/manage-calldetails", filter)}
      className="text-primary-strong underline decoration-primary/30 underline-offset-2 hover:decoration-primary"
    >
      {countOf(count, "call")}
    </Link>
  );
}

function Figure({
  label,
  amount,
  children,
}: {
  label: string;
  amount: Money;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="rounded-md border bg-card px-3 py-2">
      <dt className="text-muted-foreground text-xs">{label}</dt>
      <dd className="font-semibold text-lg tabular-nums">{formatRupees(amount)}</dd>
      <dd className="text-muted-foreground text-xs">{children}</dd>
    </div>
  );
}

export function Totals({ summary, period }: { summary: CashSummary; period: DayRange }): ReactElement {
  const { total, takenIn } = summary;
  return (
    <dl className="grid grid-cols-2 gap-2 lg:grid-cols-5 print:grid-cols-5">
      <Figure label="Collected" amount={total.collected}>
        <CallsLink
          count={total.collectedCalls}
          filter={{ collectedFrom: period.from, collectedTo: period.to }}
        />
      </Figure>
      <Figure label="Received" amount={total.received}>
        Of what was collected
      </Figure>
      <Figure label="Still with engineers" amount={total.outstanding}>
        All time <CallsLink count={total.outstandingCalls} filter={{ outstanding: true }} />
      </Figure>
      <Figure label="Cash taken in" amount={takenIn.cash}>
        By hand-in day
      </Figure>
      <Figure label="UPI taken in" amount={takenIn.upi}>
        By hand-in day
      </Figure>
    </dl>
  );
}
