"use client";

import { ReceiptText } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Letterhead } from "@/components/shell/letterhead";
import { PageHeader } from "@/components/shell/page-header";
import { PrintButton } from "@/components/shell/print-button";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { BrandBilling } from "@/lib/money/brand-invoices/brand-month";
import { type Carried, PAYSLIPS_PATH } from "@/lib/money/commissions/payout";
import { STATEMENT_TITLES, type Statement } from "@/lib/money/statements/statement";
import { type Day, formatDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { ChosenCalls } from "./chosen-calls";
import { ExportStatement } from "./export-statement";
import { ForBrandLink } from "./for-brand-link";
import { GridEdits } from "./grid/edits";
import { FailedEdits } from "./grid/failed-edits";
import { BrandInvoice } from "./invoice/brand-invoice";
import { CarriedNote } from "./payouts/carried-note";
import { PayButton } from "./payouts/pay-button";
import { PrintedTable } from "./printed-table";
import { StatementFilters } from "./statement-filters";
import { askFor, callListPath, statementParams, withParams } from "./statement-params";
import { StatementTable } from "./statement-table";
import { Totals } from "./totals";
import { usePrint } from "./use-print";

type Props = {
  statement: Statement;
  carried: Carried[];
  billing: BrandBilling | null;
  subjects: Choice[];
  today: Day;
};

export function StatementView({ statement, carried, billing, subjects, today }: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [, setParams] = useQueryStates(statementParams, { shallow: false, history: "push", startTransition });
  const { whole, print, preparing } = usePrint(statement);
  const { kind, subject, period, total } = statement;
  const title = STATEMENT_TITLES[kind];
  const whose = subject?.name ?? (kind === "brand" ? "All brands" : "All engineers");
  const description = `${whose} · GD Date ${formatDay(period.from)} to ${formatDay(period.to)}`;

  return (
    <ChosenCalls statement={statement}>
      <div className="flex flex-col gap-3 p-3 md:min-h-0 md:flex-1 md:p-4 print:block print:space-y-3 print:p-0">
        {/* A named page would leave an extra upright sheet for the rest of the document. */}
        <style>{"@page { size: A4 landscape }"}</style>
        <Letterhead title={title} note={description} className="hidden print:flex" />
        <PageHeader title={title} description={description} className="print:hidden">
          <PrintButton variant="outline" disabled={preparing || stale} onPrint={print} />
          <ExportStatement statement={statement} disabled={stale} />
          <ForBrandLink statement={statement} />
          {kind === "commission" && (
            <>
              <Button asChild variant="outline">
                <Link href={withParams(PAYSLIPS_PATH, askFor(statement))}>
                  {subject ? "Payslip" : "Payslips"}
                </Link>
              </Button>
              <PayButton period={period} engineerId={subject?.id} today={today} disabled={stale} />
            </>
          )}
        </PageHeader>
        <StatementFilters
          {...{ statement, subjects, today }}
          onChange={(params) => setParams({ ...params, page: 1 })}
        />
        <Totals statement={whole ?? statement} />
        {billing && subject && (
          <BrandInvoice brand={subject} month={period.from.slice(0, 7)} {...{ billing, today, stale }} />
        )}
        <Undated {...statement.undated} />
        <CarriedNote carried={carried} />
        <GridEdits>
          {total === 0 ? (
            <EmptyState
              icon={ReceiptText}
              title="No calls finished in this period"
              text="A call belongs to the period that holds its GD Date. Try another period."
            />
          ) : (
            <>
              <StatementTable statement={statement} carried={carried} stale={stale} />
              <PrintedTable statement={whole ?? statement} />
            </>
          )}
          <FailedEdits />
        </GridEdits>
        {subject && (
          <div className="print:hidden">
            <Pagination
              page={statement.page}
              pageSize={statement.pageSize}
              total={total}
              onPage={(page) => setParams({ page })}
            />
          </div>
        )}
      </div>
    </ChosenCalls>
  );
}

function Undated({ count, filter }: Statement["undated"]): ReactElement | null {
  const desk = useDesk();
  if (count === 0) return null;
  return (
    <p className="rounded-md bg-warning-tint px-3 py-1.5 text-warning print:p-0">
      Left out of every period, because the GD Date is empty:{" "}
      <Link href={callListPath(desk, filter)} className="font-medium underline">
        {countOf(count, "closed call")}
      </Link>
    </p>
  );
}
