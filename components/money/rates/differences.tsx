import { type ReactElement, type ReactNode, useMemo } from "react";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { type CallLabel, type Difference, HOLD_LABELS, type ListedCall } from "@/lib/money/rates/pricing";
import { CALL_FIELDS, RATED_FIELDS } from "@/lib/service/calls/fields";
import { formatDay } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export function CallLink({ call, listPath }: { call: CallLabel; listPath: string }): ReactElement {
  return (
    <Link href={`${listPath}?call=${call.id}`} className="text-primary-strong hover:underline">
      {call.callNumber ?? call.customerName}
    </Link>
  );
}

const shown = (amount: Money | null): string => (amount === null ? "empty" : formatRupees(amount));

function differenceCell(difference: Difference | undefined): ReactNode {
  if (!difference) return null;
  const { from, to, hold } = difference;
  return hold ? (
    <>
      <span className="text-muted-foreground text-xs">rate {shown(to)}</span>{" "}
      <Badge>{hold === "typed" && from === null ? "The other is typed" : HOLD_LABELS[hold]}</Badge>{" "}
      {from && shown(from)}
    </>
  ) : (
    <>
      {from !== null && <span className="text-muted-foreground">{shown(from)} → </span>}
      {shown(to)}
    </>
  );
}

function differenceColumns(listPath: string): Column<ListedCall>[] {
  return [
    {
      id: "call",
      header: "Call Number",
      meta: { card: "title" },
      cell: ({ row }) => <CallLink call={row.original} listPath={listPath} />,
    },
    {
      id: "customer",
      header: "Customer Name",
      meta: { className: "md:max-w-56 md:truncate" },
      cell: ({ row }) => row.original.customerName,
    },
    {
      id: "gdDate",
      header: "GD Date",
      meta: { className: "tabular-nums" },
      cell: ({ row }) => formatDay(row.original.gdDate),
    },
    ...RATED_FIELDS.map(
      (field): Column<ListedCall> => ({
        id: field,
        header: CALL_FIELDS[field].label,
        meta: { className: "tabular-nums md:text-right" },
        cell: ({ row }) => differenceCell(row.original.differences.find((each) => each.field === field)),
      }),
    ),
  ];
}

type Props = { title: string; calls: ListedCall[]; count: number; listPath: string };

export function Differences({ title, calls, count, listPath }: Props): ReactElement | null {
  const columns = useMemo(() => differenceColumns(listPath), [listPath]);
  if (count === 0) return null;
  return (
    <section className="flex flex-col gap-1.5">
      <h2 className="font-medium">
        {title}
        <span className="ml-2 font-normal text-muted-foreground">
          {count > calls.length && `The first ${calls.length} of `}
          {countOf(count, "call")}
        </span>
      </h2>
      <DataTable label={title} columns={columns} rows={calls} className="md:max-h-96" />
    </section>
  );
}
