import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import type { Desk } from "@/components/client/desk";
import { LoadFailed } from "@/components/table/load-failed";
import { loadPage } from "@/components/table/load-page";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { listCalls } from "@/lib/service/calls/list-calls";
import { countPendingRequests } from "@/lib/service/requests/list-requests";
import { perform } from "@/lib/web/action";
import { CallList } from "./call-list";
import { CallListProvider } from "./list-context";
import { readListParams } from "./list-params";

type CallListScreenProps = { desk: Desk; searchParams: SearchParams };

export async function CallListScreen({ desk, searchParams }: CallListScreenProps): Promise<ReactElement> {
  const { page, moreColumns: _shown, ...filter } = readListParams(searchParams);
  const [result, choices, pending] = await Promise.all([
    loadPage(page, (page) => perform(listCalls, { filter, page })),
    perform(listCallChoices, {}),
    perform(countPendingRequests, {}),
  ]);
  if (!choices.ok) return <LoadFailed what="the calls" message={choices.problem.message} />;
  return (
    <CallListProvider
      desk={desk}
      choices={choices.data}
      today={today()}
      now={new Date().toISOString()}
      timeZone={settings().TIME_ZONE}
    >
      <CallList result={result} pendingRequests={pending.ok ? pending.data : 0} />
    </CallListProvider>
  );
}
