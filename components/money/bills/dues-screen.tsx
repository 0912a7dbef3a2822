import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { failed, framed, withoutBilling } from "@/components/money/billing/frame";
import { getBilling } from "@/lib/money/billing/read-billing";
import { listContractDues } from "@/lib/money/contracts/contract-dues";
import { listUnbilledJobs, listUnpaidInvoices } from "@/lib/money/invoices/dues";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { ContractDuesView } from "./contract-dues-view";
import { DuesView } from "./dues-view";
import { readDueParams } from "./params";

export async function DuesScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const { view, payer, age, page } = readDueParams(searchParams);
  const [billing, unpaid, unbilled, contracts] = await Promise.all([
    perform(getBilling, {}),
    perform(listUnpaidInvoices, { payer, age, page }),
    perform(listUnbilledJobs, { page }),
    perform(listContractDues, { page }),
  ]);
  if (!contracts.ok) return failed("dues", contracts.problem.message);
  if (billing.ok && !billing.data && contracts.data.total > 0)
    return framed("dues", <ContractDuesView contracts={contracts.data} />);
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
      contracts={contracts.data}
      seller={{ legalName, state }}
      today={today()}
    />,
  );
}
