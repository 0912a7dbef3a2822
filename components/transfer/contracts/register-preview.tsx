import type { ReactElement, ReactNode } from "react";
import { saveFile } from "@/components/client/save-file";
import type { ContractReport, ContractSheet, Remark } from "@/lib/transfer/contracts/sheet";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";

const LISTED = 20;

async function saveRemarks(remarks: Remark[]): Promise<void> {
  const { default: Papa } = await import("papaparse");
  const data = remarks.map(({ line, name, reason }) => [line, name, reason]);
  const csv = Papa.unparse({ fields: ["Line", "Customer", "Reason"], data }, { escapeFormulae: true });
  saveFile(`\uFEFF${csv}`, "contract-rows-to-check.csv");
}

function Remarks({
  title,
  remarks,
  advice,
}: {
  title: string;
  remarks: Remark[];
  advice: string;
}): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <section aria-label={title} className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">
      <h3 className="font-medium">{title}</h3>
      <ul>
        {remarks.slice(0, LISTED).map(({ line, reason }) => (
          <li key={`${line} ${reason}`}>
            Line {line}: {reason}
          </li>
        ))}
      </ul>
      <p className="mt-1">
        {advice}{" "}
        <button type="button" className="underline" onClick={() => saveRemarks(remarks)}>
          Download {remarks.length > LISTED ? `all ${formatCount(remarks.length)}` : "this list"}
        </button>
      </p>
    </section>
  );
}

type Props = { sheet: ContractSheet; report: ContractReport; isStale: boolean; children: ReactNode };

/** `children` are the choices of how to read the file. */
export function RegisterPreview({ sheet, report, isStale, children }: Props): ReactElement {
  const { counts, added, rejected, warnings } = report;
  const overdue = counts.overdue > 0 ? `, ${formatCount(counts.overdue)} of them for overdue services` : "";
  const notes = [
    counts.added > 0 &&
      `${counts.calls > 0 ? countOf(counts.calls, "call") : "No call"} will be raised at once${overdue}.`,
    counts.doneEarlier > 0 && `${countOf(counts.doneEarlier, "service")} will count as done earlier.`,
    sheet.ignoredColumns.length > 0 && `Not read: ${sheet.ignoredColumns.join(", ")}.`,
    ...sheet.cautions,
  ];
  return (
    <div aria-busy={isStale} className="grid min-w-0 gap-3 aria-busy:opacity-60">
      <div>
        <p role="status" className="font-medium">
          {countOf(counts.added, "new contract")}
          {counts.known > 0 && `, ${formatCount(counts.known)} already recorded`}
        </p>
        <p className="wrap-anywhere text-muted-foreground">{notes.filter(Boolean).join(" ")}</p>
      </div>
      {children}
      <Remarks
        title={`${countOf(counts.rejected, "row")} left out`}
        remarks={rejected}
        advice="Put them right and import the whole file again. Nothing goes in twice."
      />
      <Remarks title="Check before importing" remarks={warnings} advice="These rows will go in." />
      <ul aria-label="Contracts to import" className="-mb-4 empty:hidden">
        {added.map(({ line, name, appliance, from, to, price, services }) => (
          <li key={line} className="wrap-anywhere border-t py-1.5">
            {name} <span className="text-muted-foreground">{appliance}</span>
            <p className="text-muted-foreground tabular-nums">
              {formatDay(from)} to {formatDay(to)} · {formatRupees(price)} · {services}
            </p>
          </li>
        ))}
        {counts.added > added.length && (
          <li className="border-t py-1.5">and {formatCount(counts.added - added.length)} more</li>
        )}
      </ul>
    </div>
  );
}
