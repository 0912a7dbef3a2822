import { Download } from "lucide-react";
import { type ReactElement, type ReactNode, useTransition } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { Button } from "@/components/ui/button";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";
import { fieldInfo } from "@/lib/service/calls/fields";
import type { Change, Duplicate, ImportReport, ListedRow } from "@/lib/transfer/imports/report";
import { Section } from "./section";
import { shownValue } from "./shown-value";

type LinesProps = { headings: string[]; rows: { line: number; key?: string; cells: (string | null)[] }[] };

/** A table of the file's lines. On a phone each row wraps into a small card. */
function Lines({ headings, rows }: LinesProps): ReactElement {
  return (
    <Table className="max-md:block">
      <TableHeader className="max-md:hidden">
        <TableRow>
          <TableHead className="w-16">Line</TableHead>
          {headings.map((heading) => (
            <TableHead key={heading}>{heading}</TableHead>
          ))}
        </TableRow>
      </TableHeader>
      <TableBody className="max-md:block max-md:divide-y">
        {rows.map(({ line, key = "", cells }) => (
          <TableRow
            key={line + key}
            className="max-md:flex max-md:flex-wrap max-md:gap-x-3 max-md:px-3 max-md:py-2 max-md:*:h-auto max-md:*:border-0 max-md:*:p-0"
          >
            <TableCell className="text-muted-foreground tabular-nums">
              <span className="md:hidden">Line </span>
              {line}
            </TableCell>
            {headings.map((heading, index) => (
              <TableCell key={heading} className="wrap-anywhere py-1.5 empty:max-md:hidden md:min-w-32">
                {cells[index]}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

const CALL_HEADINGS = ["Mobile", "Call Number", "Customer"];

function callCells({ contactNumber, callNumber, customerName }: ListedRow): (string | null)[] {
  return [contactNumber, callNumber, customerName];
}

function whereFound({ found, firstLine }: Duplicate): string {
  return { file: `Line ${firstLine} of this file`, database: "Already in Callbook", bin: "In the bin" }[
    found
  ];
}

function changeCells({ callNumber, field, from, to }: Change, timeZone: string): string[] {
  return [
    callNumber,
    fieldInfo(field).label,
    `${shownValue(field, from, timeZone) || "Empty"} → ${shownValue(field, to, timeZone) || "Empty"}`,
  ];
}

function Changes({ report: { changes, changeCounts } }: { report: ImportReport }): ReactElement {
  const timeZone = useTimeZone();
  const made = changes.filter(({ held }) => !held);
  const kept = changes.filter(({ held }) => held);
  const headings = ["Call Number", "Field", "Change"];
  return (
    <>
      <Section
        title="Changes"
        note="Known calls take these values from the file."
        shown={made.length}
        total={changeCounts.made}
      >
        <Lines
          headings={headings}
          rows={made.map((change) => ({
            line: change.line,
            key: change.field,
            cells: changeCells(change, timeZone),
          }))}
        />
      </Section>
      <Section
        title="Changes held back"
        note="The calls keep their own values."
        shown={kept.length}
        total={changeCounts.closed + changeCounts.edited}
      >
        <Lines
          headings={[...headings, "Why"]}
          rows={kept.map((change) => ({
            line: change.line,
            key: change.field,
            cells: [
              ...changeCells(change, timeZone),
              change.held === "closed" ? "The call is closed" : "Edited by staff",
            ],
          }))}
        />
      </Section>
    </>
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
      <Changes report={report} />
      {children}
      <Section
        folded={brief}
        title="Duplicates"
        note="Skipped, as the same call is already there."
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
