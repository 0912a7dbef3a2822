"use client";

import { CalendarX, Tags } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { type Desk, deskPaths } from "@/components/client/desk";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { listQuery } from "@/components/service/calls/list/list-params";
import { PageHeader } from "@/components/shell/page-header";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Progress } from "@/components/ui/progress";
import { cn } from "@/components/ui/utils";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import type { PricingPreview } from "@/lib/money/rates/apply-rates";
import { RATES_PATH } from "@/lib/money/rates/rate";
import { type Day, formatDay } from "@/lib/values/day";
import { namedRanges } from "@/lib/values/day-range";
import { countOf } from "@/lib/values/text";
import { Differences } from "./differences";
import { Gaps } from "./gaps";
import { periodParams } from "./params";
import { Summary } from "./summary";
import { useApply } from "./use-apply";

type Props = { desk: Desk; preview: PricingPreview; choices: CallChoices; today: Day };

export function ApplyView({ desk, preview, choices, today }: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [, setPeriod] = useQueryStates(periodParams, { shallow: false, history: "push", startTransition });
  const { apply, busy, failure } = useApply(preview);
  const { from, to, counts, hasRates, undated } = preview;
  const { list } = deskPaths(desk);
  const hasCalls = counts.finished + counts.changed > 0;
  const undatedPath = listQuery(list, { closed: true, notCancelled: true, gdDateMissing: true, callTo: to });

  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title="Apply rates" description={`GD Date ${formatDay(from)} to ${formatDay(to)}`}>
        <Button asChild variant="outline">
          <Link href={RATES_PATH}>Rate cards</Link>
        </Button>
        <Button asChild variant="outline">
          <Link href={`/admin/commissions?from=${from}&to=${to}`}>Commission statement</Link>
        </Button>
        <Button disabled={!hasRates || !hasCalls || stale || busy} onClick={apply}>
          {counts.changed > 0 ? `Apply to ${countOf(counts.changed, "call")}` : "Apply"}
        </Button>
      </PageHeader>
      <div className="flex flex-wrap items-center gap-2">
        {["Last Month", "This Month"].map((name) => {
          const range = namedRanges(today)[name] ?? null;
          return (
            <Button
              key={name}
              variant="outline"
              size="sm"
              aria-pressed={range?.from === from && range.to === to}
              className="aria-pressed:border-primary/40 aria-pressed:bg-primary-tint aria-pressed:text-primary-strong"
              onClick={() => setPeriod(range)}
            >
              {name}
            </Button>
          );
        })}
        <DateRangePicker label="GD Date" {...{ from, to, today }} onChange={setPeriod} />
        <p className="text-muted-foreground">
          Nothing changes until you apply. Typed, imported and paid figures are kept.
        </p>
      </div>
      {busy && <Progress aria-label="Applying the rates" value={null} />}
      {failure && (
        <p role="alert" className="rounded-md bg-danger-tint px-3 py-1.5 text-danger">
          {failure}
        </p>
      )}
      {undated > 0 && (
        <p className="rounded-md bg-warning-tint px-3 py-1.5 text-warning">
          Cannot be priced, because the GD Date is empty:{" "}
          <Link href={undatedPath} className="font-medium underline">
            {countOf(undated, "finished call")}
          </Link>
        </p>
      )}
      {!hasRates && (
        <EmptyState icon={Tags} title="No rates yet" text="Add or import them under Rate cards." />
      )}
      {hasRates && !hasCalls && (
        <EmptyState
          icon={CalendarX}
          title="No calls finished in this period"
          text="A call belongs to the period that holds its GD Date."
        />
      )}
      {hasRates && hasCalls && (
        <div
          aria-busy={stale || busy}
          className={cn("flex flex-col gap-4 transition-opacity", (stale || busy) && "opacity-50")}
        >
          <Summary report={preview} />
          <Gaps report={preview} listPath={list} {...{ choices, today }} />
          <Differences title="Would change" calls={preview.changes} count={counts.changed} listPath={list} />
          <Differences
            title="Kept, though the rate differs"
            calls={preview.kept}
            count={counts.typed + counts.paid}
            listPath={list}
          />
        </div>
      )}
    </div>
  );
}
