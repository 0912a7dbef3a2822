import { Merge, Pencil, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { useChange } from "@/components/client/use-change";
import { Combobox } from "@/components/fields/combobox";
import { ActiveToggle } from "@/components/table/active-toggle";
import type { Column } from "@/components/table/columns";
import { IconAction } from "@/components/table/icon-action";
import { Link } from "@/components/ui/link";
import type { MasterRow } from "@/lib/directory/masters/list-masters";
import { type MasterKind, whyNeeded } from "@/lib/directory/masters/master";
import { OUTCOME_OPTIONS, type StatusOutcome } from "@/lib/directory/masters/outcome";
import { formatCount } from "@/lib/values/text";
import { updateMasterAction } from "./actions";
import { DeviceCount } from "./device-count";
import { numberColumns } from "./number-column";
import { switchColumns } from "./switch-column";
import { WORDING } from "./wording";

export type RowTask = { row: MasterRow } & (
  | { type: "edit" | "delete" | "merge" }
  | { type: "outcome"; outcome: StatusOutcome }
);

type StartTask = (task: RowTask) => void;
type CellProps = { kind: MasterKind; row: MasterRow };

const ENGINEER_COLUMNS: Column<MasterRow>[] = [
  {
    id: "phone",
    header: "Mobile Number",
    cell: ({ row: { original: row } }) => (
      <a href={`tel:${row.phone}`} className="tabular-nums hover:underline">
        {row.phone}
      </a>
    ),
  },
  {
    id: "city",
    header: "City",
    cell: ({ row }) => row.original.city,
    meta: { className: "md:max-w-40 md:truncate" },
  },
  {
    id: "devices",
    header: "Notifications",
    cell: ({ row }) => <DeviceCount devices={row.original.devices ?? 0} />,
  },
];

export function masterColumns(kind: MasterKind, start: StartTask): Column<MasterRow>[] {
  const outcomeColumn: Column<MasterRow> = {
    id: "outcome",
    header: "Outcome",
    cell: ({ row: { original: row } }) => (
      <Combobox
        aria-label={`Outcome of ${row.name}`}
        className="w-32 md:h-7"
        options={
          whyNeeded(row) && !row.closesCall
            ? OUTCOME_OPTIONS.filter(({ value }) => value === "open")
            : OUTCOME_OPTIONS
        }
        value={row.outcome ?? null}
        onChange={(outcome) => outcome && start({ type: "outcome", row, outcome })}
      />
    ),
  };
  return [
    {
      id: "name",
      header: WORDING[kind].field,
      cell: ({ row }) => <Name row={row.original} />,
      meta: { card: "title", className: "md:w-full md:min-w-48 md:max-w-0" },
    },
    ...(kind === "engineer" ? ENGINEER_COLUMNS : []),
    ...numberColumns(kind),
    ...(kind === "jobStatus" ? [outcomeColumn] : []),
    ...switchColumns(kind),
    {
      id: "calls",
      header: "Calls",
      cell: ({ row }) => <CallCount kind={kind} row={row.original} />,
      meta: { className: "tabular-nums md:px-6 md:text-right" },
    },
    {
      id: "actions",
      header: "Actions",
      cell: ({ row }) => <Actions kind={kind} row={row.original} start={start} />,
      meta: { card: "foot" },
    },
  ];
}

function Name({ row: { name, formerNames } }: { row: MasterRow }): ReactElement {
  const former = formerNames.length > 0 ? `formerly ${formerNames.join(", ")}` : "";
  return (
    <div className="max-md:wrap-anywhere md:truncate" title={`${name} ${former}`.trim()}>
      {/* Older names may differ only in their spaces, which must show for them to be merged. */}
      <span className="whitespace-pre-wrap font-medium md:whitespace-pre">{name}</span>{" "}
      <span className="ml-1 font-normal text-muted-foreground text-xs">{former}</span>
    </div>
  );
}

function CallCount({ kind, row }: CellProps): ReactElement {
  const count = formatCount(row.calls);
  if (row.calls === 0) return <span>{count}</span>;
  return (
    <Link
      href={`/admin/manage-calldetails?${kind}Id=${row.id}`}
      title="Show these calls"
      className="text-primary-strong hover:underline"
    >
      {count}
    </Link>
  );
}

function Actions({ kind, row, start }: CellProps & { start: StartTask }): ReactElement {
  const [change, busy] = useChange();
  const toggle = (): void => change(() => updateMasterAction({ kind, id: row.id, active: !row.active }));
  return (
    <div data-actions-of={row.id} className="flex items-center gap-1 max-md:*:first:mr-auto">
      <ActiveToggle active={row.active} disabled={busy} onToggle={toggle} />
      <IconAction label="Edit" icon={Pencil} onClick={() => start({ type: "edit", row })} />
      <IconAction
        label="Merge into"
        icon={Merge}
        disabled={whyNeeded(row) !== null}
        onClick={() => start({ type: "merge", row })}
      />
      <IconAction label="Delete" icon={Trash2} onClick={() => start({ type: "delete", row })} />
    </div>
  );
}
