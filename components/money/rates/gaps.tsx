import { type ReactElement, useMemo, useState } from "react";
import { listQuery } from "@/components/service/calls/list/list-params";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import { type Gap, LACK_LABELS, type PricingReport } from "@/lib/money/rates/pricing";
import { describeScope } from "@/lib/money/rates/rate";
import type { Day } from "@/lib/values/day";
import { countOf, formatCount } from "@/lib/values/text";
import { CallLink } from "./differences";
import { RateDialog } from "./rate-dialog";

type Props = { report: PricingReport; listPath: string; choices: CallChoices; today: Day };

const CALLS_SHOWN = 3;

function gapColumns(listPath: string, gdFrom: Day, gdTo: Day, onAdd: (gap: Gap) => void): Column<Gap>[] {
  return [
    {
      id: "scope",
      header: "Kind of call",
      meta: { card: "title" },
      cell: ({ row }) => describeScope(row.original.names),
    },
    {
      id: "lacks",
      header: "No rate for",
      cell: ({ row }) => row.original.lacks.map((lack) => LACK_LABELS[lack]).join(", "),
    },
    {
      id: "count",
      header: "Calls",
      meta: { className: "tabular-nums md:text-right" },
      cell: ({ row }) => formatCount(row.original.count),
    },
    {
      id: "calls",
      header: "Call Numbers",
      meta: { className: "max-md:col-span-full" },
      cell: ({ row: { original: gap } }) => (
        <div className="flex gap-x-3 max-md:flex-wrap">
          {gap.calls.slice(0, CALLS_SHOWN).map((call) => (
            <CallLink key={call.id} call={call} listPath={listPath} />
          ))}
          {gap.count > CALLS_SHOWN && (
            <Link
              href={listQuery(listPath, { ...gap.scope, gdFrom, gdTo, closed: true, notCancelled: true })}
              className="text-muted-foreground underline"
            >
              All of this kind
            </Link>
          )}
        </div>
      ),
    },
    {
      id: "add",
      header: () => <span className="sr-only">Actions</span>,
      meta: { card: "foot", pinned: "right", className: "md:w-0" },
      cell: ({ row: { original: gap } }) => (
        <Button
          variant="outline"
          size="sm"
          aria-label={`Add rate for ${describeScope(gap.names)}`}
          onClick={() => onAdd(gap)}
        >
          Add rate
        </Button>
      ),
    },
  ];
}

/** The calls that no rate fits, by kind. */
export function Gaps({
  report: { gaps, counts, from, to },
  listPath,
  choices,
  today,
}: Props): ReactElement | null {
  const [adding, setAdding] = useState<Gap>();
  const columns = useMemo(() => gapColumns(listPath, from, to, setAdding), [listPath, from, to]);
  if (gaps.length === 0) return null;
  const isCut = gaps.reduce((listed, { count }) => listed + count, 0) < counts.unpriced;
  return (
    <section className="flex flex-col gap-1.5">
      <h2 className="font-medium text-warning">
        No rate fits {countOf(counts.unpriced, "call")}
        {isCut && (
          <span className="ml-2 font-normal text-muted-foreground">The {gaps.length} commonest kinds</span>
        )}
      </h2>
      <DataTable label="Calls that no rate fits" columns={columns} rows={gaps} className="md:max-h-72" />
      {adding && (
        <RateDialog
          draft={{ ...adding.scope, from }}
          {...{ choices, today }}
          onClose={() => setAdding(undefined)}
        />
      )}
    </section>
  );
}
