import { notFound, redirect } from "next/navigation";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { customerPath } from "@/components/client/desk";
import { LoadFailed } from "@/components/table/load-failed";
import { listContracts } from "@/lib/care/contracts/list-contracts";
import { listCustomerBills, listCustomerCalls, viewNumber } from "@/lib/care/profiles/view-customer";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { settings } from "@/lib/platform/settings/settings";
import { normalisePhone } from "@/lib/values/phone";
import { type Outcome, perform } from "@/lib/web/action";
import { CustomerView } from "./customer-view";
import { readPageParams } from "./list-params";

type Props = { typed: string; searchParams: SearchParams };

export async function CustomerScreen({ typed, searchParams }: Props): Promise<ReactElement> {
  const mobile = normalisePhone(typed) ?? notFound();
  const pages = readPageParams(searchParams);
  const [view, calls, contracts, bills, choices] = await Promise.all([
    perform(viewNumber, { mobile }),
    perform(listCustomerCalls, { mobile, page: pages.calls }),
    perform(listContracts, { search: mobile, page: pages.contracts }),
    perform(listCustomerBills, { mobile, page: pages.bills }),
    perform(listCallChoices, {}),
  ]);
  if (!view.ok || !calls.ok || !contracts.ok || !bills.ok || !choices.ok) {
    const outcomes: Outcome<unknown>[] = [view, calls, contracts, bills, choices];
    const [message = ""] = outcomes.flatMap((outcome) => (outcome.ok ? [] : outcome.problem.message));
    return <LoadFailed what="the customer" message={message} />;
  }
  const main = view.data.customer?.mobile ?? mobile;
  if (main !== typed) redirect(customerPath(main));
  return (
    <CustomerView
      key={mobile}
      mobile={mobile}
      view={view.data}
      calls={calls.data}
      contracts={contracts.data}
      bills={bills.data}
      statuses={choices.data.jobStatus}
      timeZone={settings().TIME_ZONE}
    />
  );
}
