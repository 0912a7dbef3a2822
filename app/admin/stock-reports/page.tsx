import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { StockReportsScreen } from "@/components/stock/reports/reports-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Stock reports" };

export default async function StockReportsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("store");
  return <StockReportsScreen searchParams={await props.searchParams} />;
}
