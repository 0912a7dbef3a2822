import type { ReactElement, ReactNode } from "react";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";
import type { Duplicate, ImportReport, ListedRow } from "@/lib/imports/report";
import { formatCount } from "@/lib/values/text";

type SectionProps = { title: string; note: string; shown: number; total: number; children: ReactNode };

function Section({ title, note, shown, total, children }: SectionProps): ReactElement | null {
  if (total === 0) return null;
  return (
    <div>
      <h3 className="font-medium">
        {title} <span className="text-muted-foreground tabular-nums">({formatCount(total)})</span>
      </h3>
      <p className="mb-1.5 text-muted-foreground text-xs">
        {note} {shown < total && `The first ${formatCount(shown)} are listed.`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section aria-label={title} tabIndex={0} className="max-h-56 overflow-auto rounded-md border">
        {children}
      </section>
    </div>
  );
}

type LinesProps = { headings: string[]; rows: { line: number; cells: (string | null)[] }[] };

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
        {rows.map(({ line, cells }) => (
          <TableRow
            key={line}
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

/** The rows that need a look, most pressing first. */
export function ReportLists({ report }: { report: ImportReport }): ReactElement {
  const { counts, rejected, warnings, duplicates, repeatCustomers } = report;
  return (
    <>
      <Section
        title="Rejected rows"
        note="Not imported. Correct them and import the file again; the other rows will not be added twice."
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
      <Section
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
        title="Repeat customers"
        note="Imported: new calls from a mobile that has called before."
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
