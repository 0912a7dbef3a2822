"use client";

import { Fragment, type ReactElement } from "react";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import type { CreatableMaster, ImportReport } from "@/lib/imports/report";
import { cn } from "@/lib/utils";
import { countOf, formatCount } from "@/lib/values/text";
import { ReportLists } from "./report-lists";

const NEW_MASTERS: [CreatableMaster, string][] = [
  ["brand", "New brands"],
  ["product", "New products"],
  ["warranty", "New warranty types"],
  ["serviceType", "New service types"],
  ["jobStatus", "New job statuses"],
];
const NAMES_SHOWN = 12;

function titleOf({ counts }: ImportReport): string {
  if (counts.duplicates + counts.repeatCustomers > 0) return "Duplicate Numbers Found";
  return counts.created > 0 ? "Import Complete" : "Nothing Imported";
}

function Counts({ counts }: Pick<ImportReport, "counts">): ReactElement {
  const figures = [
    { label: "Rows read", count: counts.read, colour: "" },
    { label: "Created", count: counts.created, colour: "text-success" },
    { label: "Duplicates", count: counts.duplicates, colour: "text-warning" },
    { label: "Rejected", count: counts.rejected, colour: "text-danger" },
  ];
  return (
    <dl className="grid grid-cols-4 divide-x rounded-md border">
      {figures.map(({ label, count, colour }) => (
        <div key={label} className="px-1.5 py-2 md:px-3">
          <dt className="text-muted-foreground text-xs">{label}</dt>
          <dd className={cn("font-semibold tabular-nums md:text-lg", count > 0 && colour)}>
            {formatCount(count)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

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

function Facts({ report }: { report: ImportReport }): ReactElement {
  const order =
    report.dateOrder === "dayFirst" ? "Day first (03/04 is 3 April)" : "Month first (03/04 is 4 March)";
  const facts = [
    { label: "Date order", names: [order] },
    { label: "Ignored columns", names: report.ignoredColumns },
    ...NEW_MASTERS.map(([kind, label]) => ({ label, names: report.createdMasters[kind] })),
  ].filter(({ names }) => names.length > 0);
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
      {facts.map(({ label, names }) => (
        <Fragment key={label}>
          <dt className="text-muted-foreground">{label}</dt>
          <Names names={names} />
        </Fragment>
      ))}
    </dl>
  );
}

export function ResultDialog({
  report,
  onClose,
}: {
  report: ImportReport;
  onClose: () => void;
}): ReactElement {
  const { counts, fileName } = report;
  const repeats =
    counts.repeatCustomers > 0 ? `, with ${countOf(counts.repeatCustomers, "repeat customer")}` : "";
  return (
    <Dialog open onOpenChange={onClose}>
      {/* The result is shown once, so a click beside it must not lose it. */}
      <DialogContent className="max-w-3xl" onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>{titleOf(report)}</DialogTitle>
          <DialogDescription className="wrap-anywhere">
            {counts.read === 0
              ? `${fileName} has no rows under its headings.`
              : `${countOf(counts.created, "call")} created from ${fileName}${repeats}.`}
          </DialogDescription>
        </DialogHeader>
        <Counts counts={counts} />
        <div className="-m-1 flex min-h-0 flex-col gap-4 overflow-y-auto p-1">
          <Facts report={report} />
          <ReportLists report={report} />
        </div>
        <DialogFooter>
          <Button autoFocus onClick={onClose}>
            Close
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
