"use client";

import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { Field } from "@/components/fields/field";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { labelOf, type Master, type MasterKind } from "@/lib/directory/masters/master";
import { describeMoved, describeRules, type MergeReport } from "@/lib/service/merges/merge-report";
import { countOf } from "@/lib/values/text";
import type { Outcome } from "@/lib/web/action";
import { mergeMasterAction } from "./actions";

type MergeDialogProps = { kind: MasterKind; master: Master; onClose: () => void };

const TOAST_MS = 12_000;

function consequences(kind: MasterKind, source: Master, target: Master, report: MergeReport): string[] {
  const hasCalls = report.calls + report.inBin > 0;
  const changesDates = report.gdDatesFilled + report.gdDatesEmptied + report.tatsRecounted > 0;
  return [
    `${describeMoved(report)} will move to ${labelOf(target)}.`,
    hasCalls && source.outcome !== target.outcome && `The calls will count as ${target.outcome}.`,
    hasCalls &&
      source.brandPays !== target.brandPays &&
      `The calls will ${target.brandPays ? "join" : "leave"} the brand statements.`,
    hasCalls &&
      source.warrantyMonths !== target.warrantyMonths &&
      `Their warranty will count as ${countOf(target.warrantyMonths ?? 0, "month")}, not ${source.warrantyMonths}.`,
    ...describeRules(report, "will"),
    changesDates &&
      `To leave GD dates and TAT alone, first change the outcome of ${source.name} to ${target.outcome}, then merge.`,
    kind === "engineer" && `${labelOf(source)} will no longer be able to sign in.`,
    "This cannot be undone.",
  ].filter((sentence) => sentence !== false);
}

export function MergeDialog({ kind, master, onClose }: MergeDialogProps): ReactElement {
  const { id } = master;
  const name = labelOf(master);
  const view = useScreenQuery("viewMaster", { kind, id });
  const [intoId, setIntoId] = useState<number | null>(null);
  const [missing, setMissing] = useState(false);
  const [change, busy] = useChange();
  const others = view.data?.others ?? [];
  const target = others.find((other) => other.id === intoId);
  const preview = useScreenQuery("previewMerge", target ? { kind, id, intoId: target.id } : null, {
    revalidateOnFocus: false,
  });
  const error = view.error ?? preview.error;
  const report = error ? undefined : preview.data;

  function readAgain(): void {
    void view.mutate();
    void preview.mutate();
  }

  async function send(intoId: number, shown: MergeReport): Promise<Outcome<MergeReport>> {
    const outcome = await mergeMasterAction({ kind, id, intoId, shown });
    if (!outcome.ok) readAgain();
    return outcome;
  }

  function merge(): void {
    setMissing(!target);
    if (error) readAgain();
    if (!target || !report) return;
    change(
      () => send(target.id, report),
      (moved) => {
        toast.success(`Merged ${name} into ${labelOf(target)}: ${describeMoved(moved)} moved`, {
          description: describeRules(moved, "did").join(" "),
          duration: TOAST_MS,
        });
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
      busy={busy || preview.isLoading}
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
              label: labelOf(other),
              hint: other.active ? (labelOf(other) === other.name ? other.phone : undefined) : "Disabled",
            }))}
            value={intoId}
            onChange={setIntoId}
          />
        )}
      </Field>
      <div
        role="status"
        className="wrap-anywhere space-y-1 rounded-md bg-warning-tint p-2.5 text-warning empty:hidden"
      >
        {view.data &&
          target &&
          report &&
          consequences(kind, view.data, target, report).map((sentence) => <p key={sentence}>{sentence}</p>)}
      </div>
    </ConfirmDialog>
  );
}
