import { Copy, Download } from "lucide-react";
import { type ReactElement, type ReactNode, useTransition } from "react";
import { copyText } from "@/components/client/copy-text";
import { useTimeZone } from "@/components/client/time-zone";
import { Button } from "@/components/ui/button";
import { fieldInfo } from "@/lib/service/calls/fields";
import type { Duplicate, ImportReport, ListedRow } from "@/lib/transfer/imports/report";
import { Lines } from "./lines";
import { Section } from "./section";
import { shownChange, shownValue } from "./shown-value";

const CALL_HEADINGS = ["Mobile", "Call Number", "Customer"];

function callCells({ contactNumber, callNumber, customerName }: ListedRow): (string | null)[] {
  return [contactNumber, callNumber, customerName];
}

function whereFound({ found, firstLine }: Duplicate): string {
  return { file: `Line ${firstLine} of this file`, database: "Already in Callbook", bin: "In the bin" }[
    found
  ];
}

function MadeChanges({ report: { changes, changeCounts } }: { report: ImportReport }): ReactElement {
  const timeZone = useTimeZone();
  const made = changes.filter(({ held }) => !held);
  return (
    <Section
      title="Changes"
      note="Known calls take these values from the file."
      shown={made.length}
      total={changeCounts.made}
    >
      <Lines
        headings={["Call Number", "Field", "Change"]}
        rows={made.map((change) => ({
          line: change.line,
          key: change.field,
          cells: [change.callNumber, fieldInfo(change.field).label, shownChange(change, timeZone)],
        }))}
      />
    </Section>
  );
}

function StillOpen({ report: { stillOpen } }: { report: ImportReport }): ReactElement {
  const timeZone = useTimeZone();
  const numbers = stillOpen.rows.map(({ callNumber }) => callNumber).join("\n");
  return (
    <Section
      title="Finished here, open on the portal"
      note="A brand pays only for calls that are closed on its portal."
      action={
        <Button variant="outline" size="sm" onClick={() => copyText(numbers, "Call numbers copied")}>
          <Copy />
          Copy numbers
        </Button>
      }
      shown={stillOpen.rows.length}
      total={stillOpen.total}
    >
      <Lines
        headings={["Call Number", "Customer", "GD Date", "The portal says"]}
        rows={stillOpen.rows.map(({ line, callNumber, customerName, gdDate, portalStatus }) => ({
          line,
          cells: [callNumber, customerName, shownValue("gdDate", gdDate, timeZone), portalStatus],
        }))}
      />
    </Section>
  );
}

type Props = {
  report: ImportReport;
  onSaveRejected: (report: ImportReport) => Promise<void>;
  /** Folds the lists that need no decision. */
  brief?: boolean;
  /** Stands above those lists. */
  children?: ReactNode;
};

/** The rows that need a look, most pressing first. */
export function ReportLists({ report, onSaveRejected, brief, children }: Props): ReactElement {
  const { counts, rejected, warnings, duplicates, repeatCustomers } = report;
  const [saving, startSaving] = useTransition();
  return (
    <>
      <Section
        title="Rejected rows"
        note="Left out. Download them, correct them and import that file."
        action={
          <Button
            variant="outline"
            size="sm"
            aria-label="Download rejected rows"
            disabled={saving}
            onClick={() => startSaving(() => onSaveRejected(report))}
          >
            <Download />
            Download
          </Button>
        }
        shown={rejected.length}
        total={counts.rejected}
      >
        <Lines
          headings={["Column", "Value", "Reason"]}
          rows={rejected.map(({ line, column, value, reason }) => ({ line, cells: [column, value, reason] }))}
        />
      </Section>
      <Section title="Warnings" note="Worth checking." shown={warnings.length} total={counts.warnings}>
        <ul className="space-y-1 bg-warning-tint px-3 py-2 text-warning">
          {[...new Set(warnings)].map((warning) => (
            <li key={warning} className="wrap-anywhere">
              {warning}
            </li>
          ))}
        </ul>
      </Section>
      <StillOpen report={report} />
      <MadeChanges report={report} />
      {children}
      <Section
        folded={brief}
        title="Duplicates"
        note={
          report.mode.update
            ? "Already here, with nothing new to take."
            : "Skipped, as the same call is already there."
        }
        shown={duplicates.length}
        total={counts.duplicates}
      >
        <Lines
          headings={[...CALL_HEADINGS, "Found"]}
          rows={duplicates.map((row) => ({ line: row.line, cells: [...callCells(row), whereFound(row)] }))}
        />
      </Section>
      <Section
        folded={brief}
        title="Repeat customers"
        note="New calls from a mobile that has called before. They are not skipped."
        shown={repeatCustomers.length}
        total={counts.repeatCustomers}
      >
        <Lines
          headings={CALL_HEADINGS}
          rows={repeatCustomers.map((row) => ({ line: row.line, cells: callCells(row) }))}
        />
      </Section>
    </>
  );
}
