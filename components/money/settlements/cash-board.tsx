"use client";

import { Wallet } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { useDesk } from "@/components/client/desk-context";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { PageHeader } from "@/components/shell/page-header";
import type { PartsOwed } from "@/components/stock/bag/owed";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import {
  type CashSummary,
  type EngineerCash,
  hasCashDue,
  type ImportedCashNews,
} from "@/lib/money/settlements/cash";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { cashColumns } from "./columns";
import { CallsLink, Totals } from "./figures";
import { ImportedCashNote } from "./imported-cash-note";
import { describePeriod, usePeriod } from "./use-period";

const EngineerSheet = dynamic(() => import("./engineer-sheet").then((module) => module.EngineerSheet));
const ConfirmSheet = dynamic(() => import("./confirm-sheet").then((module) => module.ConfirmSheet));

type CashBoardProps = {
  summary: CashSummary;
  imported?: ImportedCashNews;
  partsOwed?: PartsOwed;
  period: DayRange;
  today: Day;
};

export function CashBoard({ summary, imported, partsOwed, period, today }: CashBoardProps): ReactElement {
  const { loading, ...picker } = usePeriod();
  const { role } = useDesk();
  const [confirming, setConfirming] = useState(false);
  const [opened, setOpened] = useState<EngineerCash>();
  const { engineers, inBin, erased } = summary;
  const owedBy = ({ engineerId }: EngineerCash): number | undefined =>
    partsOwed && engineerId !== null ? (partsOwed[engineerId] ?? 0) : undefined;
  const hasToSettle = (engineer: EngineerCash): boolean => hasCashDue(engineer) || Boolean(owedBy(engineer));
  const first = engineers.find(hasToSettle);
  const place = engineers.findIndex(({ engineerId }) => engineerId === opened?.engineerId);
  const next = place < 0 ? undefined : engineers.slice(place + 1).find(hasToSettle);
  const anyToConfirm = Number(summary.total.toConfirm) !== 0;

  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5">
      {/* Upright paper is narrow enough to get the phone's cards. */}
      <style>{"@page { size: A4 landscape }"}</style>
      <PageHeader title="Evening cash" description={`${describePeriod(period)}, by collection day`}>
        <div className="flex flex-wrap gap-2 print:hidden">
          <DateRangePicker label="Collection Day" today={today} {...picker} />
          {anyToConfirm && (
            <Button size="sm" variant="outline" onClick={() => setConfirming(true)}>
              Confirm payments
            </Button>
          )}
          <Button size="sm" disabled={!first} onClick={() => setOpened(first)}>
            Start settling
          </Button>
        </div>
      </PageHeader>
      <Totals summary={summary} period={period} />
      {inBin.calls > 0 && (
        <p className="text-muted-foreground">
          Not counted: {formatRupees(inBin.outstanding)} outstanding on{" "}
          {role === "admin" ? (
            <CallsLink count={inBin.calls} filter={{ inBin: true, outstanding: true }} />
          ) : (
            countOf(inBin.calls, "call")
          )}{" "}
          in the bin.
        </p>
      )}
      {erased.map(({ engineerName, label, amount }) => (
        <p key={`${engineerName} ${label}`} role="status" className="wrap-anywhere text-warning">
          Not counted: {engineerName} took {formatRupees(amount)} on {label}, a call that had been erased. An
          admin finds it under Late work.
        </p>
      ))}
      {imported && <ImportedCashNote news={imported} today={today} />}
      {engineers.length > 0 ? (
        <DataTable
          label="Cash by engineer"
          className="print:overflow-visible"
          columns={cashColumns({ toConfirm: anyToConfirm, parts: partsOwed !== undefined })}
          rows={engineers.map((engineer) => ({
            ...engineer,
            id: engineer.engineerId ?? 0,
            partsOwed: owedBy(engineer),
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
      {confirming && <ConfirmSheet total={summary.total.toConfirm} onClose={() => setConfirming(false)} />}
      {opened && (
        <EngineerSheet
          engineer={engineers[place] ?? opened}
          partsOwed={owedBy(opened)}
          next={next}
          today={today}
          onOpen={setOpened}
        />
      )}
    </div>
  );
}
