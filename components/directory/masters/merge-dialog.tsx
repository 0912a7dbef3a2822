"use client";

import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { Field } from "@/components/fields/field";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { MasterRow } from "@/lib/directory/masters/list-masters";
import type { MasterKind } from "@/lib/directory/masters/master";
import { describeUse, type Master } from "@/lib/directory/masters/master";
import { mergeMasterAction } from "./actions";

type MergeDialogProps = { kind: MasterKind; master: MasterRow; onClose: () => void };

function consequences(kind: MasterKind, source: MasterRow, target: Master): string {
  const sentences = [
    `${describeUse(source)} will move to ${target.name}.`,
    source.closesCall !== target.closesCall && `They will count as ${target.closesCall ? "closed" : "open"}.`,
    source.brandPays !== target.brandPays &&
      `They will ${target.brandPays ? "join" : "leave"} the brand statements.`,
    kind === "engineer" && `${source.name} will no longer be able to sign in.`,
    "This cannot be undone.",
  ];
  return sentences.filter(Boolean).join(" ");
}

export function MergeDialog({ kind, master, onClose }: MergeDialogProps): ReactElement {
  const { id, name } = master;
  const { data, error } = useScreenQuery("viewMaster", { kind, id });
  const [intoId, setIntoId] = useState<number | null>(null);
  const [missing, setMissing] = useState(false);
  const [change, busy] = useChange();
  const others = data?.others ?? [];
  const target = others.find((other) => other.id === intoId);

  function merge(): void {
    setMissing(!target);
    if (!target) return;
    change(
      () => mergeMasterAction({ kind, id, intoId: target.id }),
      (moved) => {
        toast.success(`Merged ${name} into ${target.name}: ${describeUse(moved)} moved`);
        onClose();
      },
    );
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={`Merge ${name}`}
      text={`${name} leaves the list, and its calls go to the one you choose. Imports will still recognise the name.`}
      confirmLabel="Merge"
      cancelLabel="Cancel"
      busy={busy}
      onConfirm={merge}
    >
      <Field
        label="Merge into"
        error={error?.message ?? (missing && !target ? "Choose the one to keep" : undefined)}
      >
        {(control) => (
          <Combobox
            {...control}
            options={others.map((other) => ({
              value: other.id,
              label: other.name,
              hint: other.active ? other.phone : "Disabled",
            }))}
            value={intoId}
            onChange={setIntoId}
          />
        )}
      </Field>
      <p role="status" className="wrap-anywhere rounded-md bg-warning-tint p-2.5 text-warning empty:hidden">
        {data && target && consequences(kind, data, target)}
      </p>
    </ConfirmDialog>
  );
}
