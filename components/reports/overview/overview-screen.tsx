import { type ReactElement, Suspense } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { RECENT_DAYS } from "@/lib/reports/overview/figure";
import { getOverview, type Overview } from "@/lib/reports/overview/overview";
import { formatDay } from "@/lib/values/day";
import { countOf, formatCount } from "@/lib/values/text";
import { perform } from "@/lib/web/action";
import { BarList } from "./bar-list";
import { CollectionsPanel, DailyPanel, Total } from "./chart-panels";
import { DuePanel } from "./due-panel";
import { listLink } from "./list-link";
import { Panel } from "./panel";
import { ScorecardFrame, ScorecardPanel } from "./scorecard-panel";
import { TodayTiles } from "./today-tiles";

function AgePanel({ open }: Overview): ReactElement {
  const rows = open.byAge.map((age) => ({
    label: age.label,
    href: listLink(age),
    size: age.count,
    value: formatCount(age.count),
  }));
  return (
    <Panel
      title="Open calls by age"
      basis="Days since the call date."
      summary={<Total figure={open.all} label="open" />}
    >
      <BarList rows={open.all.count > 0 ? rows : []} empty="No call is open." />
    </Panel>
  );
}

function TurnaroundPanel({ byBrand }: Overview): ReactElement {
  const rows = byBrand.map((group) => ({
    label: group.label,
    href: listLink(group),
    size: group.days,
    value: `${group.days.toFixed(1)} days`,
    note: countOf(group.count, "call"),
  }));
  return (
    <Panel
      title="Turnaround by brand"
      basis={`Average from call date to GD date. Finished calls with a GD date in the last ${RECENT_DAYS} days.`}
    >
      <BarList rows={rows} empty={`No call was finished in the last ${RECENT_DAYS} days.`} />
    </Panel>
  );
}

function RatingsPanel({ ratings }: Overview): ReactElement | null {
  if (ratings.length === 0) return null;
  const rows = ratings.map((rating) => ({
    label: rating.label,
    href: listLink(rating),
    size: rating.stars,
    value: `${rating.stars.toFixed(1)} of 5`,
    note: countOf(rating.count, "rating"),
  }));
  return (
    <Panel title="Ratings by brand" basis={`Average of the stars given in the last ${RECENT_DAYS} days.`}>
      <BarList rows={rows} full={5} empty="" />
    </Panel>
  );
}

export async function OverviewScreen(): Promise<ReactElement> {
  const result = await perform(getOverview, {});
  if (!result.ok) return <LoadFailed what="the overview" message={result.problem.message} />;
  const overview = result.data;
  return (
    <div className="mx-auto w-full max-w-7xl space-y-3 p-3 md:px-5 [print-color-adjust:exact] print:p-0">
      <PageHeader title="Overview" description={formatDay(overview.today)} />
      <TodayTiles {...overview} />
      <DailyPanel {...overview} />
      <div className="grid gap-3 lg:grid-cols-2 print:grid-cols-2">
        <AgePanel {...overview} />
        <CollectionsPanel {...overview} />
        <div className="grid gap-3">
          <DuePanel {...overview} />
          <RatingsPanel {...overview} />
        </div>
        <TurnaroundPanel {...overview} />
      </div>
      {/* It reads each job's visits and may wait for repeats to be judged, so the rest does not wait for it. */}
      <Suspense fallback={<ScorecardFrame />}>
        <ScorecardPanel />
      </Suspense>
    </div>
  );
}
