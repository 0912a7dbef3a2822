import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import type { Desk } from "@/components/client/desk";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { loadPage } from "@/components/table/load-page";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { listRequests } from "@/lib/service/requests/list-requests";
import { countOf } from "@/lib/values/text";
import { perform } from "@/lib/web/action";
import { readListParams } from "./list-params";
import { RequestList } from "./request-list";

type RequestsScreenProps = { desk: Desk; searchParams: SearchParams };

export async function RequestsScreen({ desk, searchParams }: RequestsScreenProps): Promise<ReactElement> {
  const filter = readListParams(searchParams);
  const [result, choices] = await Promise.all([
    loadPage(filter.page, (page) => perform(listRequests, { ...filter, page })),
    perform(listCallChoices, {}),
  ]);
  if (!result.ok) return <LoadFailed what="the call requests" message={result.problem.message} />;
  if (!choices.ok) return <LoadFailed what="the services" message={choices.problem.message} />;
  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5">
      <PageHeader
        title="Call Requests"
        description={countOf(result.data.total, `${filter.status.toLowerCase()} request`)}
      />
      <RequestList
        found={result.data}
        services={choices.data.serviceType}
        view={{ desk, today: today(), timeZone: settings().TIME_ZONE }}
      />
    </div>
  );
}
