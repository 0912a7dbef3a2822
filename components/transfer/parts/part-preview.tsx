import type { ReactElement, ReactNode } from "react";
import { clipped } from "@/components/table/clipped";
import { Button } from "@/components/ui/button";
import type { ListRows } from "@/lib/transfer/parts/list-rows";
import type { Place } from "@/lib/transfer/parts/price-list";
import { LISTED, type PartReport } from "@/lib/transfer/parts/report";
import { Counts } from "../imports/counts";
import { Lines } from "../imports/lines";
import { Section } from "../imports/section";
import { saveRejected } from "./save-rejected";

type RowsProps<Row> = {
  title: string;
  note: string;
  total: number;
  rows: Row[];
  headings: string[];
  cells: (row: Row) => ReactNode[];
  folded?: boolean;
  action?: ReactNode;
};

function Rows<Row extends Place>({ rows, headings, cells, ...section }: RowsProps<Row>): ReactElement {
  const shown = rows.slice(0, LISTED);
  const hasSheets = shown.some(({ sheet }) => sheet);
  return (
    <Section {...section} shown={shown.length}>
      <Lines
        headings={hasSheets ? ["Sheet", ...headings] : headings}
        rows={shown.map((row) => ({
          line: row.line,
          key: row.sheet,
          cells: hasSheets ? [row.sheet, ...cells(row)] : cells(row),
        }))}
      />
    </Section>
  );
}

function changeLines({ changes }: PartReport["changed"][number]): ReactNode {
  return changes.map(({ label, from, to }) => (
    <p key={label}>
      <span className="text-muted-foreground">
        {label}: {from} →
      </span>{" "}
      {to}
    </p>
  ));
}

type Props = { report: PartReport; skipped: ListRows["skipped"]; notes: string[] };

export function PartPreview({ report, skipped, notes }: Props): ReactElement {
  const { counts, added, changed, stocked, rejected } = report;
  return (
    <section aria-label="Preview" className="flex flex-col gap-2">
      <Counts
        figures={[
          { label: "Added", count: counts.added, colour: "text-success" },
          { label: "Changed", count: counts.changed },
          { label: "Unchanged", count: counts.unchanged },
          { label: "Rejected", count: counts.rejected, colour: "text-danger" },
        ]}
      />
      <ul className="wrap-anywhere text-muted-foreground empty:hidden">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <Rows
        title="Rejected"
        note="Correct them and import the file again."
        total={counts.rejected}
        rows={rejected}
        headings={["Code", "Name", "Reason"]}
        cells={({ code, name, reason }) => [code, clipped(name), reason]}
        action={
          <Button variant="ghost" size="sm" onClick={() => saveRejected(rejected)}>
            Download all
          </Button>
        }
      />
      <Rows
        title="Changed"
        note="An empty cell erases nothing."
        total={counts.changed}
        rows={changed}
        headings={["Code", "Name", "Changes"]}
        cells={(row) => [row.code, clipped(row.name), changeLines(row)]}
      />
      <Rows
        title="Added"
        note="New to the catalogue."
        total={counts.added}
        rows={added}
        folded={counts.rejected + counts.changed > 0}
        headings={["Code", "Name", "Details"]}
        cells={({ code, name, facts }) => [code, clipped(name), facts]}
      />
      <Rows
        title="Opening stock"
        note="Received into the store today, for parts that have no ledger yet."
        total={counts.stocked}
        rows={stocked}
        folded
        headings={["Code", "Name", "Stock"]}
        cells={({ code, name, stock }) => [code, clipped(name), stock]}
      />
      <Rows
        title="Skipped"
        note="Titles, totals and notes among the parts."
        total={skipped.length}
        rows={skipped}
        folded
        headings={["Text"]}
        cells={({ text }) => [text]}
      />
    </section>
  );
}
