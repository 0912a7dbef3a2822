import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { today } from "@/lib/platform/settings/today";
import { learnCoverage } from "@/lib/service/coverage/learn";
import { listCoverage, listGaps } from "@/lib/service/coverage/list-coverage";
import { perform } from "@/lib/web/action";
import { CoverageView } from "./coverage-view";

function failed(message: string): ReactElement {
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title="Coverage and Leave" />
      <LoadFailed what="the coverage" message={message} />
    </div>
  );
}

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
