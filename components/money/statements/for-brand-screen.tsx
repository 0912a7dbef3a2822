import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { Letterhead } from "@/components/shell/letterhead";
import { PageHeader } from "@/components/shell/page-header";
import { PrintButton } from "@/components/shell/print-button";
import { LoadFailed } from "@/components/table/load-failed";
import { ExportWorkbook } from "@/components/transfer/exports/export-workbook";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { statementForBrand } from "@/lib/money/statements/brands";
import { today } from "@/lib/platform/settings/today";
import { formatDay } from "@/lib/values/day";
import { perform } from "@/lib/web/action";
import { PrintedTable } from "./printed-table";
import { readStatementParams, statementPath } from "./statement-params";

/** Shows the sheet as it will print, so that the office sees what the brand will. */
export async function ForBrandScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const { brandId, month } = readStatementParams(searchParams);
  const input = { brandId: brandId ?? "", month: month ?? today().slice(0, 7) };
  const result = await perform(statementForBrand, input);
  if (!result.ok) return <LoadFailed what="the statement" message={result.problem.message} />;
  const { subject, period } = result.data;
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4 print:block print:p-0">
      <style>{"@page { size: A4 landscape }"}</style>
      <PageHeader
        title="Statement for the brand"
        description="No commission and no margin"
        className="print:hidden"
      >
        <Button asChild variant="ghost">
          <Link href={statementPath(result.data, subject.id)}>Back</Link>
        </Button>
        <ExportWorkbook
          label="Export to Excel"
          path="/screen/statement/for-brand"
          input={input}
          name={`Claims on ${subject.name} ${input.month}`}
        />
        <PrintButton />
      </PageHeader>
      <section
        aria-label="Statement"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
        tabIndex={0}
        className="shrink-0 overflow-x-auto rounded-md border bg-card p-4 *:last:block print:overflow-visible print:border-0 print:p-0"
      >
        <Letterhead
          title="Statement of claims"
          note={`To ${subject.name} · Calls finished ${formatDay(period.from)} to ${formatDay(period.to)} · Before GST`}
          className="mb-3"
        />
        <PrintedTable statement={result.data} />
      </section>
    </div>
  );
}
