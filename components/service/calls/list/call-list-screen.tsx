import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import type { Desk } from "@/components/client/desk";
import { LoadFailed } from "@/components/table/load-failed";
import { loadPage } from "@/components/table/load-page";
import { countWaitingCustomers } from "@/lib/care/tracking/customer-word";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { listCalls } from "@/lib/service/calls/list-calls";
import { latestVisits } from "@/lib/service/list-views/latest-visits";
import { myViews } from "@/lib/service/list-views/views";
import { packRows } from "@/lib/values/packed-rows";
import { perform } from "@/lib/web/action";
import { CallList } from "./call-list";
import { chooseColumns } from "./choose-columns";
import { CallListProvider } from "./list-context";
import { filterIn, listQuery, readListParams } from "./list-params";
import { OpenCallProvider } from "./open-call";

type CallListScreenProps = { desk: Desk; searchParams: SearchParams };

export async function CallListScreen({ desk, searchParams }: CallListScreenProps): Promise<ReactElement> {
  const state = readListParams(searchParams);
  const filter = filterIn(state);
  const [result, choices, pending, mine] = await Promise.all([
    loadPage(state.page, (page) => perform(listCalls, { filter, sort: state.sort, page })),
    perform(listCallChoices, {}),
    perform(countWaitingCustomers, {}),
    perform(myViews, {}),
  ]);
  if (!choices.ok) return <LoadFailed what="the calls" message={choices.problem.message} />;
  if (!mine.ok) return <LoadFailed what="the calls" message={mine.problem.message} />;
  const usualColumns = readListParams(new URLSearchParams(mine.data.usual ?? "")).columns;
  const { chosen, needed } = chooseColumns(desk.role, state, usualColumns);
  const visits =
    result.ok && [...chosen, ...needed].includes("visit")
      ? await perform(latestVisits, { callIds: result.data.calls.map(({ id }) => id) })
      : undefined;
  return (
    <OpenCallProvider>
      <CallListProvider
        desk={desk}
        choices={choices.data}
        today={today()}
        now={new Date().toISOString()}
        timeZone={settings().TIME_ZONE}
        views={mine.data.views}
        usualColumns={usualColumns}
        visits={visits?.ok ? visits.data : {}}
        rowsQuery={listQuery(state)}
      >
        <CallList
          result={
            result.ok ? { ok: true, data: { ...result.data, calls: packRows(result.data.calls) } } : result
          }
          pendingRequests={pending.ok ? pending.data : null}
        />
      </CallListProvider>
    </OpenCallProvider>
  );
}
