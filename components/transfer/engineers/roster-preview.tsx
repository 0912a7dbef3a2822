import type { ReactElement, ReactNode } from "react";
import { describeCoverage } from "@/lib/service/coverage/wording";
import type { CoveragePreview } from "@/lib/transfer/engineers/import-coverage";
import type { NewEngineer, Roster, RowFault } from "@/lib/transfer/engineers/roster";
import { countOf, formatCount } from "@/lib/values/text";

type Props = {
  roster: Roster;
  newcomers: NewEngineer[];
  /** Known engineers whose coverage changes. */
  updated: NewEngineer[];
  coverage: CoveragePreview;
  /** The choices, under the summary. */
  children: ReactNode;
};

export function RosterPreview({ roster, newcomers, updated, coverage, children }: Props): ReactElement {
  const { engineers, rejected, badCoverage, ignoredColumns, sheet } = roster;
  const skipped = engineers.length - newcomers.length - updated.length;
  const lists = {
    "Columns not imported": ignoredColumns,
    "New products": coverage.created.product,
    "New brands": coverage.created.brand,
  };
  return (
    <>
      <div className="wrap-anywhere flex flex-col gap-1 text-muted-foreground">
        <p role="status" className="font-medium text-foreground">
          {countOf(newcomers.length, "new engineer")}
          {updated.length > 0 && `, ${formatCount(updated.length)} whose coverage changes`}
          {skipped > 0 && `, ${formatCount(skipped)} skipped because the mobile is known`}
        </p>
        {sheet && <p>Read from the sheet {sheet}.</p>}
        {Object.entries(lists).map(
          ([title, names]) => names.length > 0 && <p key={title}>{`${title}: ${names.join(", ")}`}</p>,
        )}
      </div>
      {children}
      <Faults title={`${countOf(rejected.length, "row")} left out`} faults={rejected} />
      <Faults title={`Coverage of ${countOf(badCoverage.length, "row")} left out`} faults={badCoverage} />
      <div className="-mb-4">
        <People label="Changed coverage" people={updated} coverage={coverage} />
        <People label="New engineers" people={newcomers} coverage={coverage} />
      </div>
    </>
  );
}

function Faults({ title, faults }: { title: string; faults: RowFault[] }): ReactElement | null {
  if (faults.length === 0) return null;
  return (
    <section className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">
      <h3 className="font-medium">{title}</h3>
      <ul>
        {faults.map(({ line, name, reason }) => (
          <li key={line}>
            Line {line}
            {name && ` (${name})`}: {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}

function People(props: { label: string; people: NewEngineer[]; coverage: CoveragePreview }): ReactElement {
  const changes = new Map(props.coverage.changes.map((change) => [change.phone, change]));
  return (
    <ul aria-label={props.label} className="empty:hidden">
      {props.people.map(({ name, phone, city }) => {
        const { before, after } = changes.get(phone) ?? {};
        return (
          <li key={phone} className="wrap-anywhere border-t py-1.5">
            <p className="flex justify-between gap-3">
              <span>
                {name} {city && <span className="text-muted-foreground">· {city}</span>}
              </span>
              <span className="shrink-0 text-muted-foreground tabular-nums">{phone}</span>
            </p>
            {after && <p className="text-xs">{describeCoverage(after)}</p>}
            {before && <p className="text-muted-foreground text-xs">Was: {describeCoverage(before)}</p>}
          </li>
        );
      })}
    </ul>
  );
}
