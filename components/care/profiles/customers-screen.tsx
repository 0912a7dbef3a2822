import { redirect } from "next/navigation";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { customerPath } from "@/components/client/desk";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { loadPage } from "@/components/table/load-page";
import { listCustomers } from "@/lib/care/profiles/list-customers";
import { settings } from "@/lib/platform/settings/settings";
import { countOf } from "@/lib/values/text";
import { perform } from "@/lib/web/action";
import { CustomerList } from "./customer-list";
import { readListParams } from "./list-params";

export async function CustomersScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const { search, page: wanted, mobile } = readListParams(searchParams);
  if (mobile) redirect(customerPath(mobile));
  const result = await loadPage(wanted, (page) => perform(listCustomers, { search, byName: true, page }));
  if (!result.ok) return <LoadFailed what="the customers" message={result.problem.message} />;
  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5 md:pb-2">
      <PageHeader title="Customer List" description={countOf(result.data.total, "customer")} />
      <CustomerList found={result.data} timeZone={settings().TIME_ZONE} />
    </div>
  );
}
