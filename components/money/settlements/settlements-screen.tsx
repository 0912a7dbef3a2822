import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { LoadFailed } from "@/components/table/load-failed";
import { noticeImportedCash } from "@/lib/money/settlements/imported-cash";
import { summariseCash } from "@/lib/money/settlements/summary";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { CashBoard } from "./cash-board";
import { readListParams } from "./list-params";

export async function SettlementsScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const params = readListParams(searchParams);
  const ends = [params.from ?? params.to ?? today(), params.to ?? today()] as const;
  const period = ends[0] <= ends[1] ? { from: ends[0], to: ends[1] } : { from: ends[1], to: ends[0] };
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
