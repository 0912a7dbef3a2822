import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PageFailed } from "@/components/shell/page-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { listRates } from "@/lib/money/rates/list-rates";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { readListParams } from "./params";
import { RateList } from "./rate-list";

const failed = (message: string): ReactElement => (
  <PageFailed title="Rate cards" what="the rates" message={message} />
);

export async function RatesScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const [list, choices] = await Promise.all([
    perform(listRates, readListParams(searchParams)),
    perform(listCallChoices, {}),
  ]);
  if (!list.ok) return failed(list.problem.message);
  if (!choices.ok) return failed(choices.problem.message);
  return <RateList list={list.data} choices={choices.data} today={today()} />;
}
