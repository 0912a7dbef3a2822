"use client";

import { HandCoins } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useEffect, useState, useTransition } from "react";
import { flushSync } from "react-dom";
import { PageHeader } from "@/components/shell/page-header";
import { PrintButton } from "@/components/shell/print-button";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { Payslips } from "@/lib/money/commissions/payout";
import { workbookName } from "@/lib/money/statements/statement";
import { type Day, formatDay } from "@/lib/values/day";
import { ExportButton } from "../export-statement";
import { PeriodFilter, SubjectFilter } from "../statement-filters";
import { STATEMENT_PATHS, statementParams, withParams } from "../statement-params";
import { PayButton } from "./pay-button";
import { PayslipCard } from "./payslip-card";

type Props = Payslips & { engineerId?: number; engineers: Choice[]; today: Day };

export function PayslipsView({ period, slips, engineerId, engineers, today }: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [, setParams] = useQueryStates(statementParams, { shallow: false, history: "push", startTransition });
  const [printedAlone, setPrintedAlone] = useState<number | null>(null);
  const whose = engineerId ? slips[0]?.engineerName : undefined;
  const days = `GD Date ${formatDay(period.from)} to ${formatDay(period.to)}`;
  const asked = { engineerId, ...period };

  function print(only: number | null): void {
    flushSync(() => setPrintedAlone(only));
    window.print();
  }

  useEffect(() => {
    const reset = (): void => setPrintedAlone(null);
    window.addEventListener("afterprint", reset);
    return () => window.removeEventListener("afterprint", reset);
  }, []);

  return (
    <div className="flex flex-col gap-3 p-3 md:p-4 print:block print:p-0">
      <PageHeader
        title="Payslips"
        description={`${whose ?? "All engineers"} · ${days}`}
        className="print:hidden"
      >
        <Button asChild variant="outline">
          <Link href={withParams(STATEMENT_PATHS.commission, asked)}>Statement</Link>
        </Button>
        <PrintButton variant="outline" disabled={stale || slips.length === 0} onPrint={() => print(null)} />
        <ExportButton
          path="/screen/statement/payslips"
          input={asked}
          fileName={workbookName("Payslips", whose, period)}
          disabled={stale}
        />
        <PayButton {...{ period, engineerId, today }} disabled={stale || !slips.some(({ due }) => due)} />
      </PageHeader>
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <SubjectFilter
          label="Engineer"
          subjects={engineers}
          value={engineerId}
          onChange={(id) => setParams({ engineerId: id })}
        />
        <PeriodFilter period={period} today={today} onChange={setParams} />
      </div>
      {slips.length === 0 && (
        <EmptyState
          icon={HandCoins}
          title="No commission in this period"
          text="A payslip gives an engineer's commission, less his advances. Type commissions on the statement, or try another period."
        />
      )}
      <div
        className={cn(
          "grid items-start gap-3 md:grid-cols-2 xl:grid-cols-3 print:block",
          stale && "opacity-50",
        )}
      >
        {slips.map((slip) => (
          <PayslipCard
            key={slip.engineerId}
            {...{ slip, period, days, today }}
            onPaper={printedAlone === null || printedAlone === slip.engineerId}
            onPrint={() => print(slip.engineerId)}
          />
        ))}
      </div>
    </div>
  );
}
