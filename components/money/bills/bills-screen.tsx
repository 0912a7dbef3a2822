import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { failed, framed, withoutBilling } from "@/components/money/billing/frame";
import { getBilling } from "@/lib/money/billing/read-billing";
import { listOpenEstimates } from "@/lib/money/estimates/list-estimates";
import { listInvoices } from "@/lib/money/invoices/list-invoices";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { BillsView } from "./bills-view";
import { readBillParams } from "./params";

export async function BillsScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const { view, search, page, ...asked } = readBillParams(searchParams);
  const month = search.trim() ? null : (asked.month ?? today().slice(0, 7));
  const [billing, list] = await Promise.all([
    perform(getBilling, {}),
    view === "estimates"
      ? perform(listOpenEstimates, { page })
      : perform(listInvoices, { kind: view === "all" ? null : view, month, search, page }),
  ]);
  if (!billing.ok || !billing.data) return withoutBilling("bills", billing);
  if (!list.ok) return failed("bills", list.problem.message);
  const { legalName, state } = billing.data;
  return framed(
    "bills",
    <BillsView list={list.data} month={month} seller={{ legalName, state }} today={today()} />,
  );
}
