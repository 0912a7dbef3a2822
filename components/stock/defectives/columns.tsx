import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Badge, type Tone } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/checkbox";
import { Link } from "@/components/ui/link";
import {
  bandOf,
  challanNumber,
  DEFECTIVE_LABELS,
  type Defective,
  type DefectiveState,
} from "@/lib/stock/defectives/defective";
import { callLabel } from "@/lib/stock/lines/line";
import { type Day, daysBetween, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { takeDefectiveBackAction } from "./actions";
import { challanPath } from "./params";

export type DefectiveRow = Defective & {
  today: Day;
  callPath: string;
  ticked: boolean;
  tick: (ids: number[], on: boolean) => void;
};

const TONES: Record<DefectiveState, Tone> = {
  withEngineer: "warning",
  inStore: "primary",
  sent: "neutral",
  acknowledged: "success",
  debited: "danger",
  waived: "neutral",
};

const LINK = "text-primary-strong hover:underline";

const nameOf = ({ part, call }: Defective): string => `${part.name} of ${callLabel(call)}`;

function Tick({ label, rows }: { label: string; rows: DefectiveRow[] }): ReactElement {
  const checked = rows.every(({ ticked }) => ticked);
  const ids = rows.map(({ id }) => id);
  return (
    <Checkbox
      data-selects-row
      aria-label={label}
      checked={checked}
      onCheckedChange={() => rows[0]?.tick(ids, !checked)}
    />
  );
}

function Deadline({ row }: { row: DefectiveRow }): ReactElement {
  const band = bandOf(row, row.today);
  const left = daysBetween(row.today, row.dueOn);
  return (
    <span className="flex flex-wrap items-center gap-x-2 tabular-nums md:flex-nowrap">
      {formatDay(row.dueOn)}
      {band === "overdue" && <Badge tone="danger">{countOf(-left, "day")} late</Badge>}
      {band === "soon" && (
        <Badge tone="warning">{left === 0 ? "Today" : `${countOf(left, "day")} left`}</Badge>
      )}
    </span>
  );
}

function TakeBack({ row }: { row: DefectiveRow }): ReactElement | null {
  const { id, state: from, engineerId } = row;
  if (from === "withEngineer" || from === "sent" || (from === "inStore" && !engineerId)) return null;
  return (
    <ConfirmedAction
      label={`Take back ${DEFECTIVE_LABELS[from]}: ${nameOf(row)}`}
      icon={Undo2}
      title={`Take back "${DEFECTIVE_LABELS[from]}"?`}
      question={from === "inStore" ? `It is with ${row.engineer} again.` : "It is owed to the brand again."}
      note={nameOf(row)}
      action={() => takeDefectiveBackAction({ id, from })}
      done="Taken back"
    />
  );
}

const TICK: Column<DefectiveRow> = {
  id: "tick",
  header: ({ table }) => (
    <Tick label="Select this page" rows={table.getRowModel().rows.map(({ original }) => original)} />
  ),
  meta: { card: "corner", className: "md:w-8" },
  cell: ({ row }) => <Tick label={`Select ${nameOf(row.original)}`} rows={[row.original]} />,
};

const FACTS: Column<DefectiveRow>[] = [
  {
    header: "Part",
    meta: { card: "title", className: "font-medium" },
    cell: ({ row }) => clipped(row.original.part.name),
  },
  { header: "Code", cell: ({ row }) => clipped(row.original.part.code) },
  { header: "Brand", cell: ({ row }) => clipped(row.original.brand) },
  {
    header: "Call",
    cell: ({ row: { original: row } }) =>
      row.call.inBin ? (
        callLabel(row.call)
      ) : (
        <Link href={row.callPath} className={LINK}>
          {callLabel(row.call)}
        </Link>
      ),
  },
  { header: "Engineer", cell: ({ row }) => clipped(row.original.engineer) },
  {
    header: "Taken out",
    meta: { className: "tabular-nums" },
    cell: ({ row }) => formatDay(row.original.fittedOn),
  },
  {
    header: "State",
    cell: ({ row: { original: row } }) => (
      <span className="flex flex-wrap items-center gap-x-2 md:flex-nowrap">
        <Badge tone={TONES[row.state]}>{DEFECTIVE_LABELS[row.state]}</Badge>
        {row.challanId && (
          <Link href={challanPath(row.challanId)} className={LINK}>
            {challanNumber(row.challanId)}
          </Link>
        )}
      </span>
    ),
  },
];

const OWED: Column<DefectiveRow>[] = [
  TICK,
  ...FACTS,
  { header: "Deadline", cell: ({ row }) => <Deadline row={row.original} /> },
];

const SETTLED: Column<DefectiveRow>[] = [
  ...FACTS,
  {
    header: "Settled on",
    meta: { className: "tabular-nums" },
    cell: ({ row }) => formatDay(row.original.settledOn),
  },
  { header: "Note", cell: ({ row }) => clipped(row.original.note) },
];

export function defectiveColumns(isSettled: boolean, withMoney: boolean): Column<DefectiveRow>[] {
  const money: Column<DefectiveRow> = {
    header: isSettled ? "Debited" : "Value",
    meta: { className: "tabular-nums md:text-right" },
    cell({ row: { original: row } }) {
      const amount = isSettled ? row.debit : row.value;
      return amount ? formatRupees(amount) : null;
    },
  };
  const back: Column<DefectiveRow> = {
    id: "back",
    header: () => <span className="sr-only">Take back</span>,
    meta: { card: "foot", className: "max-md:empty:hidden md:w-10" },
    cell: ({ row }) => <TakeBack row={row.original} />,
  };
  return [...(isSettled ? SETTLED : OWED), ...(withMoney ? [money] : []), back];
}
