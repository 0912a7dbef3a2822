import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { today } from "@/lib/platform/settings/today";
import { summariseStock, summariseUse } from "@/lib/stock/reports/summaries";
import { perform } from "@/lib/web/action";
import { monthsOf, readMonthParams } from "./params";
import { PartsUsed } from "./parts-used";
import { StockValue } from "./stock-value";

export async function StockReportsScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const months = monthsOf(readMonthParams(searchParams), today());
  const [stock, use] = await Promise.all([perform(summariseStock, {}), perform(summariseUse, months)]);
  return (
    <div className="flex flex-col gap-4 p-3 md:p-4">
      <PageHeader title="Stock reports" />
      {stock.ok ? (
        <StockValue stock={stock.data} />
      ) : (
        <LoadFailed what="the stock" message={stock.problem.message} />
      )}
      {use.ok ? (
        <PartsUsed use={use.data} months={months} today={today()} />
      ) : (
        <LoadFailed what="the parts used" message={use.problem.message} />
      )}
    </div>
  );
}
