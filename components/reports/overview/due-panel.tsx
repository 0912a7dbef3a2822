import type { ReactElement } from "react";
import { percentOf, RECENT_DAYS } from "@/lib/reports/overview/figure";
import type { Overview } from "@/lib/reports/overview/overview";
import { formatCount } from "@/lib/values/text";
import { BarList } from "./bar-list";
import { Total } from "./chart-panels";
import { listLink } from "./list-link";
import { Panel } from "./panel";

export function DuePanel({ due }: Overview): ReactElement {
  const rows = due.byBrand.map(({ label, met, missed }) => ({
    label,
    href: listLink(missed),
    size: percentOf(met, met + missed.count),
    value: `${percentOf(met, met + missed.count)}%`,
    note: `${formatCount(met)} of ${formatCount(met + missed.count)}`,
  }));
  return (
    <Panel
      title="Due times met by brand"
      basis={`Calls due in the last ${RECENT_DAYS} days or later, once finished or past due.`}
      summary={rows.length > 0 && <Total figure={due.missed} label="missed" />}
    >
      <BarList
        rows={rows}
        full={100}
        empty={`Nothing fell due in the last ${RECENT_DAYS} days. A brand's hours are set under Call Entry → Brand.`}
      />
      {rows.length > 0 && (
        <p className="mt-2 text-muted-foreground text-xs">
          Met means finished by the due time or, where the hour of finishing is not known, a GD date on or
          before the due day. An open call past due is missed. Cancelled calls, and finished ones with no GD
          date, are left out. Each brand links to its missed calls.
        </p>
      )}
    </Panel>
  );
}
