"use client";

import { Wallet } from "lucide-react";
import dynamic from "next/dynamic";
import { useQueryStates } from "nuqs";
import { type ReactElement, useState, useTransition } from "react";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { PageHeader } from "@/components/shell/page-header";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import type { CashSummary, EngineerCash, ImportedCashNews } from "@/lib/money/settlements/cash";
import { type Day, formatDay } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { formatRupees } from "@/lib/values/rupees";
import { COLUMNS } from "./columns";
import { CallsLink, Totals } from "./figures";
import { ImportedCashNote } from "./imported-cash-note";
import { listParams } from "./list-params";

const EngineerSheet = dynamic(() => import("./engineer-sheet").then((module) => module.EngineerSheet));

type CashBoardProps = { summary: CashSummary; imported?: ImportedCashNews; period: DayRange; today: Day };

const holdsCash = (engineer: EngineerCash): boolean => engineer.outstandingCalls > 0;

export function CashBoard({ summary, imported, period, today }: CashBoardProps): ReactElement {
  const [loading, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const [opened, setOpened] = useState<EngineerCash>();
  const { engineers, inBin } = summary;
  const first = engineers.find(holdsCash);
  const place = engineers.findIndex(({ engineerId }) => engineerId === opened?.engineerId);
  const next = place < 0 ? undefined : engineers.slice(place + 1).find(holdsCash);
  const days = [...new Set([period.from, period.to])].map(formatDay).join(" to ");

  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5">
      {/* Upright paper is narrow enough to get the phone's cards. */}
      <style>{"@page { size: A4 landscape }"}</style>
      <PageHeader title="Evening cash" description={`${days}, by collection day`}>
        <div className="flex gap-2 print:hidden">
          <DateRangePicker
            label="Collection Day"
            from={params.from}
            to={params.to}
            today={today}
            onChange={setParams}
          />
          <Button size="sm" disabled={!first} onClick={() => setOpened(first)}>
            Start settling
          </Button>
        </div>
      </PageHeader>
      <Totals summary={summary} period={period} />
      {inBin.calls > 0 && (
        <p className="text-muted-foreground">
          Not counted: {formatRupees(inBin.outstanding)} outstanding on{" "}
          <CallsLink count={inBin.calls} filter={{ inBin: true, outstanding: true }} /> in the bin.
        </p>
      )}
      {imported && <ImportedCashNote news={imported} today={today} />}
      {engineers.length > 0 ? (
        <DataTable
          label="Cash by engineer"
          className="print:overflow-visible"
          columns={COLUMNS}
          rows={engineers.map((engineer) => ({
            ...engineer,
            id: engineer.engineerId ?? 0,
            period,
            today,
            open: () => setOpened(engineer),
          }))}
          stale={loading}
          onOpen={setOpened}
        />
      ) : (
        <EmptyState
          icon={Wallet}
          title="No cash yet"
          text="What engineers collect on their calls shows here."
        />
      )}
      {opened && (
        <EngineerSheet engineer={engineers[place] ?? opened} next={next} today={today} onOpen={setOpened} />
      )}
    </div>
  );
}
