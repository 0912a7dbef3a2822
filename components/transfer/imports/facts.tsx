import { Fragment, type ReactElement } from "react";
import { ACTUAL_HOLDS_NAMES } from "@/lib/transfer/imports/choices";
import type { CreatableMaster, ImportReport } from "@/lib/transfer/imports/report";
import { formatRupees } from "@/lib/values/rupees";
import { formatCount } from "@/lib/values/text";

const NEW_MASTERS: [CreatableMaster, string][] = [
  ["brand", "New brands"],
  ["product", "New products"],
  ["warranty", "New warranty types"],
  ["serviceType", "New service types"],
  ["jobStatus", "New job statuses"],
];
const NAMES_SHOWN = 12;

function Names({ names }: { names: string[] }): ReactElement {
  const rest = names.slice(NAMES_SHOWN);
  return (
    <dd className="wrap-anywhere">
      {names.slice(0, NAMES_SHOWN).join(", ")}
      {rest.length > 0 && (
        <details>
          <summary className="cursor-pointer text-primary-strong">{formatCount(rest.length)} more</summary>
          {rest.join(", ")}
        </details>
      )}
    </dd>
  );
}

type Fact = { label: string; names: string[] };

function FactList({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
      {facts
        .filter(({ names }) => names.length > 0)
        .map(({ label, names }) => (
          <Fragment key={label}>
            <dt className="text-muted-foreground">{label}</dt>
            <Names names={names} />
          </Fragment>
        ))}
    </dl>
  );
}

function masterFacts({ createdMasters }: ImportReport): Fact[] {
  return NEW_MASTERS.map(([kind, label]) => ({ label, names: createdMasters[kind] }));
}

export function NewMasters({ report }: { report: ImportReport }): ReactElement {
  return <FactList facts={masterFacts(report)} />;
}

export function Facts({ report }: { report: ImportReport }): ReactElement {
  const order =
    report.dateOrder === "dayFirst" ? "Day first (03/04 is 3 April)" : "Month first (03/04 is 4 March)";
  const { calls, amount, settled } = report.closedCash;
  const reading = [
    { label: "Source", names: [report.source] },
    { label: "Date order", names: [order] },
    {
      label: "Actual Receive",
      names: report.actualReceive ? [ACTUAL_HOLDS_NAMES[report.actualReceive.holds]] : [],
    },
    { label: "Ignored columns", names: report.ignoredColumns },
    {
      label: "Closed calls' cash",
      names: calls > 0 ? [`${formatRupees(amount)}, ${settled ? "settled" : "still owed"}`] : [],
    },
  ];
  return <FactList facts={[...reading, ...masterFacts(report)]} />;
}
