import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import type { Desk } from "@/components/calls/desk";
import { LoadFailed } from "@/components/table/load-failed";
import { type CallPage, listCalls } from "@/lib/calls/list-calls";
import { listCallChoices } from "@/lib/masters/call-choices";
import { settings } from "@/lib/settings/settings";
import { today } from "@/lib/settings/today";
import { type Outcome, perform } from "@/lib/web/action";
import { CallList } from "./call-list";
import { CallListProvider } from "./list-context";
import { readListParams } from "./list-params";

/** Shows the last page instead of one that has emptied, as after deleting its only row. */
async function loadPage(searchParams: SearchParams): Promise<Outcome<CallPage>> {
  const { page, ...filter } = readListParams(searchParams);
  const result = await perform(listCalls, { filter, page });
  const lastPage = result.ok ? result.data.totalPages : 0;
  return lastPage > 0 && page > lastPage ? perform(listCalls, { filter, page: lastPage }) : result;
}

type CallListScreenProps = { desk: Desk; searchParams: SearchParams };

export async function CallListScreen({ desk, searchParams }: CallListScreenProps): Promise<ReactElement> {
  const [result, choices] = await Promise.all([loadPage(searchParams), perform(listCallChoices, {})]);
  if (!choices.ok) return <LoadFailed what="the calls" message={choices.problem.message} />;
  return (
    <CallListProvider desk={desk} choices={choices.data} today={today()} timeZone={settings().TIME_ZONE}>
      <CallList result={result} />
    </CallListProvider>
  );
}
