import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { optionsOf } from "@/components/fields/master-options";
import { PageFailed } from "@/components/shell/page-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { today } from "@/lib/platform/settings/today";
import { listChallans } from "@/lib/stock/defectives/challans";
import { listDefectives, summariseOwed } from "@/lib/stock/defectives/list-defectives";
import { perform } from "@/lib/web/action";
import { DefectivesBoard } from "./defectives-board";
import { readDefectiveParams } from "./params";

const failed = (message: string): ReactElement => (
  <PageFailed title="Defectives" what="the defectives" message={message} />
);

export async function DefectivesScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const { view, brandId, month, page } = readDefectiveParams(searchParams);
  const [choices, owed, defectives, challans] = await Promise.all([
    perform(listCallChoices, {}),
    perform(summariseOwed, {}),
    perform(listDefectives, { show: view === "settled" ? view : "owed", brandId, month }),
    perform(listChallans, { page: view === "challans" ? page : 1 }),
  ]);
  if (!choices.ok) return failed(choices.problem.message);
  if (!owed.ok) return failed(owed.problem.message);
  if (!defectives.ok) return failed(defectives.problem.message);
  if (!challans.ok) return failed(challans.problem.message);
  return (
    <DefectivesBoard
      view={view}
      brands={optionsOf(choices.data.brand)}
      owed={owed.data}
      defectives={defectives.data}
      challans={challans.data}
      today={today()}
    />
  );
}
