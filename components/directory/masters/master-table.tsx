"use client";

import dynamic from "next/dynamic";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { toast } from "sonner";
import { DataTable } from "@/components/table/data-table";
import type { MasterRow } from "@/lib/directory/masters/list-masters";
import { doneMessage, labelOf, type MasterKind } from "@/lib/directory/masters/master";
import type { Outcome } from "@/lib/web/action";
import { deleteMasterAction, updateMasterAction } from "./actions";
import { masterColumns, type RowTask } from "./columns";
import { EditForm } from "./master-forms";
import { WORDING } from "./wording";

const DeleteDialog = dynamic(() => import("./delete-dialog").then((module) => module.DeleteDialog));
const MergeDialog = dynamic(() => import("./merge-dialog").then((module) => module.MergeDialog));
const OutcomeDialog = dynamic(() => import("./outcome-dialog").then((module) => module.OutcomeDialog));

type MasterTableProps = { kind: MasterKind; rows: MasterRow[]; stale: boolean };

export function MasterTable({ kind, rows, stale }: MasterTableProps): ReactElement {
  const [task, setTask] = useState<RowTask | null>(null);
  const columns = useMemo(() => masterColumns(kind, setTask), [kind]);
  const close = (): void => setTask(null);

  // The edit form replaces the button that opened it, so the focus has to be handed back.
  const editedId = useRef<number>(undefined);
  useEffect(() => {
    if (!task)
      document.querySelector<HTMLElement>(`[data-actions-of="${editedId.current}"] [title=Edit]`)?.focus();
    editedId.current = task?.type === "edit" ? task.row.id : undefined;
  }, [task]);

  async function remove(id: number): Promise<Outcome<void>> {
    const outcome = await deleteMasterAction({ kind, id });
    if (outcome.ok) toast.success(doneMessage(kind, "Deleted"));
    return outcome;
  }

  return (
    <>
      <DataTable
        label={WORDING[kind].plural}
        className={WORDING[kind].height}
        columns={columns}
        rows={rows}
        stale={stale}
        editor={(row) =>
          task?.type === "edit" &&
          task.row.id === row.id && <EditForm kind={kind} master={row} onClose={close} />
        }
      />
      {task?.type === "delete" && (
        <DeleteDialog
          noun={WORDING[kind].noun}
          name={labelOf(task.row)}
          onDelete={() => remove(task.row.id)}
          onDisable={
            task.row.active ? () => updateMasterAction({ kind, id: task.row.id, active: false }) : undefined
          }
          onClose={close}
        />
      )}
      {task?.type === "merge" && <MergeDialog kind={kind} master={task.row} onClose={close} />}
      {task?.type === "outcome" && <OutcomeDialog status={task.row} outcome={task.outcome} onClose={close} />}
    </>
  );
}
