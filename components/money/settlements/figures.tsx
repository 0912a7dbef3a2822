import type { ReactElement, ReactNode } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { type ListFilter, listQuery } from "@/components/service/calls/list/list-params";
import { Link } from "@/components/ui/link";
import { type CashSummary, type HandedIn, hasCashDue } from "@/lib/money/settlements/cash";
import { type Day, daysBetween } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export function describeAge(day: Day | null, today: Day): string {
  if (!day) return "";
  return day >= today ? "Today" : countOf(daysBetween(day, today), "day");
}

export function countOwners(calls: number, contracts = 0): string {
  if (contracts === 0) return countOf(calls, "call");
  return `${calls > 0 ? `${countOf(calls, "call")} and ` : ""}${countOf(contracts, "contract")}`;
}

export function describeCash({ calls, contracts, amount }: HandedIn): string {
  return `${formatRupees(amount)} on ${countOwners(calls, contracts)}`;
}

export function CallsLink({
  count,
  contracts = 0,
  filter,
}: {
  count: number;
  /** Said after the link, since the list of calls does not have them. */
  contracts?: number;
  filter: Partial<ListFilter>;
}): ReactNode {
  const { list } = deskPaths(useDesk());
  const others = contracts > 0 && countOf(contracts, "contract");
  if (count === 0) return others;
  return (
    <>
      <Link
        href={listQuery(list, filter)}
        className="text-primary-strong underline decoration-primary/30 underline-offset-2 hover:decoration-primary"
      >
        {countOf(count, "call")}
      </Link>
      {others && ` and ${others}`}
    </>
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
  const { total, takenIn, typedIn, atCounter } = summary;
  return (
    <dl className="grid grid-cols-2 gap-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none print:auto-cols-fr print:grid-flow-col print:grid-cols-none">
      <Figure label="Collected" amount={total.collected}>
        <CallsLink
          count={total.collectedCalls}
          contracts={total.collectedContracts}
          filter={{ collectedFrom: period.from, collectedTo: period.to }}
        />
        {Number(atCounter) !== 0 && `, ${formatRupees(atCounter)} at the counter`}
      </Figure>
      <Figure label="Received" amount={total.received}>
        Of what was collected
      </Figure>
      <Figure label="Still with engineers" amount={total.outstanding}>
        All time{hasCashDue(total) && ", on "}
        <CallsLink
          count={total.outstandingCalls}
          contracts={total.outstandingContracts}
          filter={{ outstanding: true }}
        />
      </Figure>
      {Number(total.toConfirm) !== 0 && (
        <Figure label="To confirm" amount={total.toConfirm}>
          UPI, card and bank, all time
        </Figure>
      )}
      <Figure label="Cash taken in" amount={takenIn.cash}>
        By hand-in day
        {Number(typedIn) !== 0 && `, plus ${formatRupees(typedIn)} typed in Actual Receive`}
      </Figure>
      <Figure label="UPI taken in" amount={takenIn.upi}>
        By hand-in day
      </Figure>
    </dl>
  );
}
