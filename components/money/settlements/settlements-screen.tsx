import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { LoadFailed } from "@/components/table/load-failed";
import { noticeImportedCash } from "@/lib/money/settlements/imported-cash";
import { summariseCash } from "@/lib/money/settlements/summary";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { CashBoard } from "./cash-board";
import { readPeriod } from "./list-params";

export async function SettlementsScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const period = readPeriod(searchParams, today());
  const [summary, imported] = await Promise.all([
    perform(summariseCash, period),
    perform(noticeImportedCash, {}),
  ]);
  if (!summary.ok) return <LoadFailed what="the evening cash" message={summary.problem.message} />;
  return (
    <CashBoard
      summary={summary.data}
      imported={imported.ok ? imported.data : undefined}
      period={period}
      today={today()}
    />
  );
}
