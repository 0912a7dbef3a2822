import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import type { Desk } from "@/components/client/desk";
import { PageFailed } from "@/components/shell/page-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { previewRates } from "@/lib/money/rates/apply-rates";
import { today } from "@/lib/platform/settings/today";
import { monthOf } from "@/lib/values/day-range";
import { perform } from "@/lib/web/action";
import { ApplyView } from "./apply-view";
import { readPeriodParams } from "./params";

const failed = (message: string): ReactElement => (
  <PageFailed title="Apply rates" what="the rates" message={message} />
);

type Props = { desk: Desk; searchParams: SearchParams };

export async function ApplyScreen({ desk, searchParams }: Props): Promise<ReactElement> {
  const { from, to } = readPeriodParams(searchParams);
  const month = monthOf(to ?? from ?? today());
  const [preview, choices] = await Promise.all([
    perform(previewRates, { from: from ?? month.from, to: to ?? month.to }),
    perform(listCallChoices, {}),
  ]);
  if (!preview.ok) return failed(preview.problem.message);
  if (!choices.ok) return failed(choices.problem.message);
  return <ApplyView desk={desk} preview={preview.data} choices={choices.data} today={today()} />;
}
