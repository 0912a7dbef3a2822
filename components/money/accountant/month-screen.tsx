import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { failed, framed, withoutBilling } from "@/components/money/billing/frame";
import { summariseMonth } from "@/lib/money/accountant/month";
import { getBilling } from "@/lib/money/billing/read-billing";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { MonthView } from "./month-view";
import { readMonthParams, usualMonth } from "./params";

export async function MonthScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const billing = await perform(getBilling, {});
  if (!billing.ok || !billing.data) return withoutBilling("month", billing);
  const { startDay } = billing.data;
  const month = readMonthParams(searchParams).month ?? usualMonth(today(), startDay);
  const summary = await perform(summariseMonth, { month });
  if (!summary.ok) return failed("month", summary.problem.message);
  return framed(
    "month",
    summary.data && <MonthView summary={summary.data} startDay={startDay} today={today()} />,
  );
}
