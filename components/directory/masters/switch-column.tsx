import type { ReactElement } from "react";
import { useChange } from "@/components/client/use-change";
import type { Column } from "@/components/table/columns";
import { Switch } from "@/components/ui/switch";
import type { MasterRow } from "@/lib/directory/masters/list-masters";
import type { MasterKind } from "@/lib/directory/masters/master";
import { updateMasterAction } from "./actions";

const SWITCHES = {
  warranty: { setting: "brandPays", header: "Brand pays", before: "Brand pays for" },
  jobStatus: { setting: "forEngineers", header: "Engineers can choose", before: "Engineers can choose" },
  serviceType: { setting: "bookable", header: "Customers can book", before: "Customers can book" },
} as const;

type SwitchedKind = keyof typeof SWITCHES;

const hasSwitch = (kind: MasterKind): kind is SwitchedKind => kind in SWITCHES;

function SettingSwitch({ kind, row }: { kind: SwitchedKind; row: MasterRow }): ReactElement {
  const [change, busy] = useChange();
  const { setting, before } = SWITCHES[kind];
  // A job that has its engineer cannot be waiting for one, so phones never offer that status.
  const never = row.meaning === "open";
  return (
    <Switch
      aria-label={`${before} ${row.name}`}
      aria-busy={busy}
      className="align-middle"
      disabled={never}
      checked={row[setting] && !never}
      onCheckedChange={(on) => change(() => updateMasterAction({ kind, id: row.id, [setting]: on }))}
    />
  );
}

/** The list's on-or-off column, where it has one. */
export function switchColumns(kind: MasterKind): Column<MasterRow>[] {
  if (!hasSwitch(kind)) return [];
  const { setting, header } = SWITCHES[kind];
  return [{ id: setting, header, cell: ({ row }) => <SettingSwitch kind={kind} row={row.original} /> }];
}
