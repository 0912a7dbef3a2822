"use client";

import { BookOpen } from "lucide-react";
import type { ReactElement } from "react";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { describePeriod, usePeriod } from "@/components/money/settlements/use-period";
import { ExportButton } from "@/components/money/statements/export-statement";
import { Letterhead } from "@/components/shell/letterhead";
import { PageHeader } from "@/components/shell/page-header";
import { PrintButton } from "@/components/shell/print-button";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { type DayBook, DRAWER_LABELS, dayBookFileName } from "@/lib/money/day-book/day-book";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { entryColumns, PERSON_COLUMNS } from "./columns";

const TABLE = "shrink-0 print:overflow-visible print:text-xs";

export function DayBookView({ book, today }: { book: DayBook; today: Day }): ReactElement {
  const { loading, ...picker } = usePeriod();
  const { period, people, total, entries, unlisted } = book;
  const isEmpty = entries.length === 0;
  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:overflow-y-auto md:px-5 print:overflow-visible">
      {/* Upright paper is narrow enough to get the phone's cards. */}
      <style>{"@page { size: A4 landscape }"}</style>
      <Letterhead title="Day book" note={describePeriod(period)} className="hidden print:flex" />
      <div className="print:hidden">
        <PageHeader title="Day book" description={describePeriod(period)}>
          <div className="flex flex-wrap items-center gap-2">
            <DateRangePicker label="Day" today={today} {...picker} />
            <ExportButton
              path="/screen/day-book"
              input={{ ...period, everyRow: true }}
              fileName={dayBookFileName(period)}
              disabled={isEmpty || loading}
            />
            <PrintButton disabled={isEmpty || loading} />
          </div>
        </PageHeader>
      </div>
      {isEmpty ? (
        <EmptyState
          icon={BookOpen}
          title="No money moved"
          text="Payments, refunds and hand-ins show here, with the cash that should be in the drawer."
        />
      ) : (
        <>
          <Drawer book={book} />
          <h2 className="font-medium">By person and method</h2>
          <DataTable
            label="By person and method"
            className={TABLE}
            columns={PERSON_COLUMNS}
            rows={[...people, { ...total, person: "Total" }].map((row, id) => ({
              ...row,
              id,
              isTotal: id === people.length,
            }))}
            stale={loading}
          />
          <h2 className="font-medium">Entries</h2>
          <DataTable
            label="Entries"
            className={TABLE}
            columns={entryColumns(period.from !== period.to)}
            rows={entries}
            stale={loading}
          />
          {unlisted > 0 && (
            <p className="text-muted-foreground">
              {countOf(unlisted, "later entry is", "later entries are")} in the sums and in the export, but
              not listed here.
            </p>
          )}
        </>
      )}
    </div>
  );
}

function Drawer({ book: { drawer, total } }: { book: DayBook }): ReactElement {
  const parts = Object.entries(DRAWER_LABELS) as [keyof typeof drawer, string][];
  return (
    <section
      aria-label="The drawer"
      className="flex flex-wrap gap-x-10 gap-y-2 rounded-md border bg-card px-3 py-2"
    >
      <div>
        <h2 className="text-muted-foreground text-xs">Cash that should be in the drawer</h2>
        <p className="font-semibold text-2xl tabular-nums">{formatRupees(total.drawer)}</p>
        <p className="text-muted-foreground text-xs">On top of whatever it held at the start</p>
      </div>
      <dl className="w-full self-center sm:w-80">
        {parts
          .filter(([part]) => Number(drawer[part]) !== 0 || part === "counter" || part === "handedIn")
          .map(([part, label]) => (
            <div key={part} className="flex justify-between gap-4">
              <dt className="text-muted-foreground">{label}</dt>
              <dd className="tabular-nums">{formatRupees(drawer[part])}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
