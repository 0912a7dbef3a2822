import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { listRates } from "@/lib/money/rates/list-rates";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { Failed } from "./failed";
import { readListParams } from "./params";
import { RateList } from "./rate-list";

export async function RatesScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const [list, choices] = await Promise.all([
    perform(listRates, readListParams(searchParams)),
    perform(listCallChoices, {}),
  ]);
  if (!list.ok) return <Failed title="Rate cards" message={list.problem.message} />;
  if (!choices.ok) return <Failed title="Rate cards" message={choices.problem.message} />;
  return <RateList list={list.data} choices={choices.data} today={today()} />;
}
