import type { ReactElement } from "react";
import { PageFailed } from "@/components/shell/page-failed";
import { today } from "@/lib/platform/settings/today";
import { learnCoverage } from "@/lib/service/coverage/learn";
import { listCoverage, listGaps } from "@/lib/service/coverage/list-coverage";
import { perform } from "@/lib/web/action";
import { CoverageView } from "./coverage-view";

const failed = (message: string): ReactElement => (
  <PageFailed title="Coverage and Leave" what="the coverage" message={message} />
);

export async function CoverageScreen(): Promise<ReactElement> {
  const [list, report, offers] = await Promise.all([
    perform(listCoverage, {}),
    perform(listGaps, {}),
    perform(learnCoverage, {}),
  ]);
  if (!list.ok) return failed(list.problem.message);
  if (!report.ok) return failed(report.problem.message);
  if (!offers.ok) return failed(offers.problem.message);
  return <CoverageView {...list.data} report={report.data} offers={offers.data} today={today()} />;
}
