import { Pencil, Trash2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Column } from "@/components/table/columns";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { IconAction } from "@/components/table/icon-action";
import { Badge, type Tone } from "@/components/ui/badge";
import {
  AMOUNT_KINDS,
  type AmountKind,
  describeAmount,
  describeAmounts,
  describeScope,
  type ListedRate,
  RATE_LABELS,
} from "@/lib/money/rates/rate";
import { formatDay } from "@/lib/values/day";
import { removeRateAction } from "./actions";
import { SHOWN_KINDS } from "./options";

const STATES: Record<ListedRate["state"], { label: string; tone: Tone }> = {
  current: { label: "In force", tone: "success" },
  upcoming: { label: "Starts later", tone: "primary" },
  ended: { label: "Ended", tone: "neutral" },
  corrected: { label: "Corrected", tone: "neutral" },
  removed: { label: "Removed", tone: "danger" },
};

function amountCell(rate: ListedRate, kind: AmountKind): ReactNode {
  const amount = describeAmount(rate, kind);
  const until = rate.until[kind];
  if (!amount) return null;
  if (rate.state === "removed" || (until && until < rate.from)) {
    return <del className="text-muted-foreground">{amount}</del>;
  }
  return (
    <>
      {until && <span className="mr-2 text-muted-foreground text-xs">until {formatDay(until)}</span>}
      {amount}
    </>
  );
}

function Actions({ rate, onChange }: { rate: ListedRate; onChange: () => void }): ReactElement {
  const name = `${describeScope(rate.names)} from ${formatDay(rate.from)}`;
  return (
    <div className="flex justify-end">
      <IconAction label={`Change ${name}`} icon={Pencil} onClick={onChange} />
      <ConfirmedAction
        label={`Remove ${name}`}
        icon={Trash2}
        title="Remove this rate?"
        question="This is for a mistake: for a new price, change the rate from a date. Calls that it has priced keep their figures until you apply rates to their period."
        note={`${name}: ${describeAmounts(rate)}`}
        action={() => removeRateAction(rate.id)}
        done="Rate removed"
      />
    </div>
  );
}

export function rateColumns(onChange: (rate: ListedRate) => void): Column<ListedRate>[] {
  return [
    {
      id: "scope",
      header: "Calls",
      meta: { card: "title", className: "md:hidden max-md:mr-24" },
      cell: ({ row }) => describeScope(row.original.names),
    },
    ...SHOWN_KINDS.map(
      (kind): Column<ListedRate> => ({
        id: kind,
        header: RATE_LABELS[kind],
        meta: { card: "hidden", className: "md:max-w-48 md:truncate" },
        cell: ({ row }) => row.original.names[kind] ?? <span className="text-muted-foreground">Any</span>,
      }),
    ),
    {
      id: "from",
      header: "From",
      meta: { className: "tabular-nums" },
      cell: ({ row }) => formatDay(row.original.from),
    },
    ...AMOUNT_KINDS.map(
      (kind): Column<ListedRate> => ({
        id: kind,
        header: RATE_LABELS[kind],
        meta: { className: "tabular-nums md:text-right" },
        cell: ({ row }) => amountCell(row.original, kind),
      }),
    ),
    {
      id: "state",
      header: "State",
      meta: { card: "corner" },
      cell: ({ row: { original: rate } }) => (
        <Badge tone={STATES[rate.state].tone}>{STATES[rate.state].label}</Badge>
      ),
    },
    {
      id: "addedBy",
      header: "Added by",
      meta: { className: "text-muted-foreground md:max-w-64 md:truncate" },
      cell: ({ row: { original: rate } }) =>
        rate.addedBy + (rate.removedBy ? `, removed by ${rate.removedBy}` : ""),
    },
    {
      id: "actions",
      header: () => <span className="sr-only">Actions</span>,
      meta: { pinned: "right", card: "foot", className: "md:w-0" },
      cell: ({ row: { original: rate } }) =>
        rate.state !== "removed" && <Actions rate={rate} onChange={() => onChange(rate)} />,
    },
  ];
}
