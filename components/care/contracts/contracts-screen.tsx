import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { LoadFailed } from "@/components/table/load-failed";
import { endingRange, listContracts, listOwedServices } from "@/lib/care/contracts/list-contracts";
import { listPlans } from "@/lib/care/contracts/plans";
import { listWarrantiesEnding } from "@/lib/care/contracts/warranties-ending";
import { today } from "@/lib/platform/settings/today";
import { type Outcome, perform } from "@/lib/web/action";
import type { List } from "./contract-lists";
import { ContractsView } from "./contracts-view";
import { readListParams } from "./params";

function readList({ view, ...filter }: Awaited<ReturnType<typeof readListParams>>): Promise<Outcome<List>> {
  if (view === "warranties") return perform(listWarrantiesEnding, filter);
  if (view === "owed" || view === "overdue")
    return perform(listOwedServices, { ...filter, overdue: view === "overdue" });
  return perform(listContracts, { ...filter, ending: view === "ending" });
}

export async function ContractsScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const params = readListParams(searchParams);
  const [list, plans, late] = await Promise.all([
    readList(params),
    perform(listPlans, {}),
    perform(listOwedServices, { overdue: true }),
  ]);
  if (!list.ok) return <LoadFailed what="the contracts" message={list.problem.message} />;
  if (!plans.ok) return <LoadFailed what="the plans" message={plans.problem.message} />;
  return (
    <ContractsView
      view={params.view}
      list={list.data}
      plans={plans.data}
      overdue={late.ok ? late.data.total : 0}
      range={endingRange(params)}
      today={today()}
    />
  );
}
