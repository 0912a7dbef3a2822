import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { describeQuantity, OWNER_LABELS } from "@/lib/stock/catalogue/part";
import { KIND_LABELS } from "@/lib/stock/ledger/movement";
import type { LedgerRow } from "@/lib/stock/reports/part-ledger";
import { formatDay } from "@/lib/values/day";
import { formatQuantity } from "@/lib/values/quantity";
import { reverseMovementAction } from "./actions";
import { figureColumn } from "./part-columns";

const signed = (change: number): string | null =>
  change === 0 ? null : `${change > 0 ? "+" : "−"}${formatQuantity(Math.abs(change))}`;

function Kind({ kind, flagged, reversed, reversesId }: LedgerRow): ReactElement {
  return (
    <div className="flex items-center gap-1.5">
      {reversed ? <del className="text-muted-foreground">{KIND_LABELS[kind]}</del> : KIND_LABELS[kind]}
      {reversed && <Badge>Reversed</Badge>}
      {reversesId && <Badge tone="primary">Reversal</Badge>}
      {flagged && <Badge tone="warning">Without stock</Badge>}
    </div>
  );
}

function Reverse({ row, onDone }: { row: LedgerRow; onDone: () => Promise<unknown> }): ReactElement {
  const { id, kind, part, quantity, day, engineerName, call } = row;
  const what = `${KIND_LABELS[kind]} on ${formatDay(day)}`;
  const who = [engineerName, call].filter(Boolean);
  return (
    <ConfirmedAction
      label={`Reverse: ${what}`}
      icon={Undo2}
      title="Reverse this movement?"
      question="This is for a mistake. The row stays in the ledger, and its opposite is added today."
      note={[`${what}: ${describeQuantity(part.name, quantity, part.unit)}`, ...who].join(" · ")}
      action={() => reverseMovementAction(id).finally(() => void onDone())}
      done="Movement reversed"
    />
  );
}

export function ledgerColumns(callList: string, reload: () => Promise<unknown>): Column<LedgerRow>[] {
  return [
    {
      id: "day",
      header: "Day",
      meta: { className: "tabular-nums" },
      cell: ({ row }) => formatDay(row.original.day),
    },
    {
      id: "kind",
      header: "Movement",
      meta: { card: "title" },
      cell: ({ row }) => <Kind {...row.original} />,
    },
    { id: "owner", header: "Whose", cell: ({ row }) => OWNER_LABELS[row.original.owner] },
    figureColumn("Store", ({ storeChange }) => signed(storeChange)),
    figureColumn("Store after", ({ storeAfter }) => formatQuantity(storeAfter)),
    {
      id: "engineer",
      header: "Engineer",
      cell: ({ row }) => clipped(row.original.engineerName, "md:max-w-32"),
    },
    figureColumn("His bag", ({ engineerChange }) => signed(engineerChange)),
    {
      id: "about",
      header: "Call or note",
      cell: ({ row: { original: row } }) =>
        (row.callId || row.note) && (
          <div className="flex gap-x-2 max-md:flex-wrap">
            {row.callId && (
              <Link href={`${callList}?call=${row.callId}`} className="link">
                {clipped(row.call, "md:max-w-36")}
              </Link>
            )}
            {clipped(row.note, "md:max-w-36")}
          </div>
        ),
    },
    { id: "by", header: "Entered by", cell: ({ row }) => clipped(row.original.byName, "md:max-w-28") },
    {
      id: "actions",
      header: () => <span className="sr-only">Actions</span>,
      meta: { pinned: "right", card: "corner", className: "max-md:top-1 max-md:right-1 md:w-0 md:px-1" },
      cell: ({ row: { original: row } }) =>
        !row.reversed && !row.reversesId && <Reverse row={row} onDone={reload} />,
    },
  ];
}
