import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import type { Desk } from "@/components/client/desk";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { loadPage } from "@/components/table/load-page";
import { listWaitingAsks } from "@/lib/care/asks/select-asks";
import { listCallBacks } from "@/lib/care/ratings/select-ratings";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { listRequests } from "@/lib/service/requests/list-requests";
import { countOf } from "@/lib/values/text";
import { perform } from "@/lib/web/action";
import { readListParams } from "./list-params";
import { RequestList } from "./request-list";
import { WaitingCustomers } from "./waiting-customers";

type RequestsScreenProps = { desk: Desk; searchParams: SearchParams };

export async function RequestsScreen({ desk, searchParams }: RequestsScreenProps): Promise<ReactElement> {
  const filter = readListParams(searchParams);
  const [result, choices, asks, callBacks] = await Promise.all([
    loadPage(filter.page, (page) => perform(listRequests, { ...filter, page })),
    perform(listCallChoices, {}),
    perform(listWaitingAsks, {}),
    perform(listCallBacks, {}),
  ]);
  if (!result.ok) return <LoadFailed what="the call requests" message={result.problem.message} />;
  if (!choices.ok) return <LoadFailed what="the services" message={choices.problem.message} />;
  if (!asks.ok) return <LoadFailed what="the changes asked for" message={asks.problem.message} />;
  if (!callBacks.ok) return <LoadFailed what="the ratings" message={callBacks.problem.message} />;
  const view = { desk, today: today(), timeZone: settings().TIME_ZONE };
  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5">
      <PageHeader
        title="Call Requests"
        description={countOf(result.data.total, `${filter.status.toLowerCase()} request`)}
      />
      <WaitingCustomers asks={asks.data} callBacks={callBacks.data} view={view} />
      <RequestList found={result.data} services={choices.data.serviceType} view={view} />
    </div>
  );
}
