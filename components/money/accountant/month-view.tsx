"use client";

import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { MonthFilter } from "@/components/fields/month-filter";
import { PaidTwice } from "@/components/money/billing/paid-twice";
import { cn } from "@/components/ui/utils";
import type { MonthSummary } from "@/lib/money/accountant/month";
import type { Day } from "@/lib/values/day";
import { ChangedMonths } from "./changed-months";
import { Received, SeriesUsed } from "./figures";
import { Files } from "./files";
import { MonthLock } from "./lock";
import { monthParams } from "./params";
import { Sums } from "./sums";

type Props = { summary: MonthSummary; startDay: Day; today: Day };

export function MonthView({ summary, startDay, today }: Props): ReactElement {
  const [loading, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(monthParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const { lock, series, filesReturn } = summary;
  const chosen = params.month ?? lock.month;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <MonthFilter today={today} month={chosen} onChange={(month) => setParams({ month })} />
        <MonthLock key={lock.month} summary={summary} disabled={loading} />
      </div>
      <ChangedMonths months={summary.lateMoney} />
      <PaidTwice invoices={summary.paidTwice} />
      <div aria-busy={loading} className={cn("flex flex-col gap-4 pb-3", loading && "opacity-60")}>
        <Sums summary={summary} />
        <div className="grid items-start gap-4 lg:grid-cols-2">
          <div className="flex min-w-0 flex-col gap-4">
            <Files month={lock.month} filesReturn={filesReturn} disabled={loading} />
            {series.length > 0 && <SeriesUsed series={series} />}
          </div>
          <Received summary={summary} startDay={startDay} />
        </div>
      </div>
    </>
  );
}
