import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import type { RateImportReport, RateSheet } from "@/lib/transfer/rates/sheet";
import { formatDay } from "@/lib/values/day";
import { countOf, formatCount } from "@/lib/values/text";

type Props = { sheet: RateSheet; report: RateImportReport };

function Rest({ count }: { count: number }): ReactElement | null {
  return count > 0 ? <li className="py-1.5">and {formatCount(count)} more</li> : null;
}

export function SheetPreview({ sheet: { sheet, ignoredColumns }, report }: Props): ReactElement {
  const { counts, added, rejected } = report;
  const facts = [
    countOf(counts.added, "new rate"),
    counts.corrected > 0 && countOf(counts.corrected, "correction"),
    counts.known > 0 && `${formatCount(counts.known)} already recorded`,
  ];
  const notes = [
    sheet && `Read from the sheet ${sheet}.`,
    ignoredColumns.length > 0 && `Not read, so they do not narrow any rate: ${ignoredColumns.join(", ")}.`,
  ];
  return (
    <>
      <div>
        <p role="status" className="font-medium">
          {facts.filter(Boolean).join(", ")}
        </p>
        <p className="wrap-anywhere text-muted-foreground">{notes.filter(Boolean).join(" ")}</p>
      </div>
      {counts.rejected > 0 && (
        <section
          aria-label="Rows left out"
          className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning"
        >
          <h3 className="font-medium">{countOf(counts.rejected, "row")} left out</h3>
          <ul>
            {rejected.map(({ line, reason }) => (
              <li key={line}>
                Line {line}: {reason}
              </li>
            ))}
            <Rest count={counts.rejected - rejected.length} />
          </ul>
        </section>
      )}
      <ul aria-label="Rates to import" className="-mb-4 empty:hidden">
        {added.map(({ line, scope, from, amounts, corrects }) => (
          <li key={line} className="wrap-anywhere border-t py-1.5">
            {scope} <span className="text-muted-foreground">from {formatDay(from)}</span>{" "}
            {corrects && <Badge tone="warning">Corrects that day's rate</Badge>}
            <p className="text-muted-foreground tabular-nums">{amounts}</p>
          </li>
        ))}
        <Rest count={counts.added + counts.corrected - added.length} />
      </ul>
    </>
  );
}
