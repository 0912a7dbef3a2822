import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { failed, framed, withoutBilling } from "@/components/money/billing/frame";
import { getBilling } from "@/lib/money/billing/read-billing";
import { listUnbilledJobs, listUnpaidInvoices } from "@/lib/money/invoices/dues";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { DuesView } from "./dues-view";
import { readDueParams } from "./params";

export async function DuesScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const { view, payer, age, page } = readDueParams(searchParams);
  const [billing, unpaid, unbilled] = await Promise.all([
    perform(getBilling, {}),
    perform(listUnpaidInvoices, { payer, age, page }),
    perform(listUnbilledJobs, { page }),
  ]);
  if (!billing.ok || !billing.data) return withoutBilling("dues", billing);
  if (!unpaid.ok) return failed("dues", unpaid.problem.message);
  if (!unbilled.ok) return failed("dues", unbilled.problem.message);
  const { legalName, state, startDay } = billing.data;
  return framed(
    "dues",
    <DuesView
      {...{ view, startDay }}
      unpaid={unpaid.data}
      unbilled={unbilled.data}
      seller={{ legalName, state }}
      today={today()}
    />,
  );
}
