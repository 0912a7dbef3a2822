import type { ReactElement } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { Link } from "@/components/ui/link";
import type { KeptCall, UndoReport } from "@/lib/transfer/imports/history/undo-report";
import { countOf, formatCount } from "@/lib/values/text";

const NAMES_SHOWN = 12;

function reasonOf({ reason, by, inBin }: KeptCall): string {
  if (inBin) return "In the bin";
  if (reason === "valueGone") return "Its earlier master or engineer has been deleted";
  if (reason === "noted") return `Has a note by ${by}`;
  return reason === "edited" ? `Edited by ${by}` : `Also in ${by}`;
}

function sentences({ counts, removedMasters, undoneBy }: UndoReport): string[] {
  const calls = (count: number): string =>
    `${countOf(count, "call")} ${undoneBy ? (count === 1 ? "was" : "were") : "will be"}`;
  const names = removedMasters.slice(0, NAMES_SHOWN).map(({ name }) => name);
  if (removedMasters.length > NAMES_SHOWN)
    names.push(`${formatCount(removedMasters.length - NAMES_SHOWN)} more`);
  return [
    counts.removed > 0 && `${calls(counts.removed)} removed for good.`,
    counts.restored > 0 && `${calls(counts.restored)} restored to the values from before the import.`,
    counts.removed + counts.restored === 0 && `No call ${undoneBy ? "was" : "will be"} changed.`,
    names.length > 0 && `Masters left unused ${undoneBy ? "were" : "will be"} removed: ${names.join(", ")}.`,
    counts.kept > 0 && `${calls(counts.kept)} left alone:`,
  ].filter((sentence) => sentence !== false);
}

export function UndoSummary({ report }: { report: UndoReport }): ReactElement {
  const { kept, counts } = report;
  const desk = useDesk();
  return (
    <>
      <ul aria-live="polite" className="wrap-anywhere flex list-disc flex-col gap-1 pl-4">
        {sentences(report).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {kept.length > 0 && (
        <ul
          aria-label="Calls left alone"
          className="max-h-64 min-h-0 divide-y overflow-y-auto rounded-md border"
        >
          {kept.map((call) => (
            <li key={call.id}>
              <Link
                href={`${deskPaths(desk).list}?${call.inBin && desk.role === "admin" ? "inBin=true&" : ""}call=${call.id}`}
                className="wrap-anywhere flex flex-wrap gap-x-3 px-3 py-1.5 -outline-offset-2 hover:bg-muted max-md:py-3"
              >
                <span className="font-medium text-primary-strong">{call.callNumber ?? "No number"}</span>
                <span className="mr-auto">{call.customerName}</span>
                <span className="text-muted-foreground">{reasonOf(call)}</span>
              </Link>
            </li>
          ))}
          {counts.kept > kept.length && (
            <li className="px-3 py-1.5 text-muted-foreground">
              and {formatCount(counts.kept - kept.length)} more
            </li>
          )}
        </ul>
      )}
    </>
  );
}
