"use client";

import { type ReactElement, useState } from "react";
import { useChange } from "@/components/client/use-change";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Outcome } from "@/lib/web/action";

type DeleteDialogProps = {
  /** Ends the question: "Are you sure you want to delete this brand?" */
  noun: string;
  name: string;
  /** A `conflict` refusal means that the record is in use, and is shown in the dialog. */
  onDelete: () => Promise<Outcome<unknown>>;
  /** Offered after that refusal. Leave it out for a record that is already disabled. */
  onDisable?: () => Promise<Outcome<unknown>>;
  onClose: () => void;
};

/** Open for as long as it is rendered. */
export function DeleteDialog({ noun, name, onDelete, onDisable, onClose }: DeleteDialogProps): ReactElement {
  const [change, busy] = useChange();
  const [refusal, setRefusal] = useState<string | null>(null);

  async function tryDelete(): Promise<Outcome<string | null>> {
    const outcome = await onDelete();
    if (outcome.ok) return { ok: true, data: null };
    return outcome.problem.kind === "conflict" ? { ok: true, data: outcome.problem.message } : outcome;
  }

  function confirm(): void {
    if (refusal === null) change(tryDelete, (reason) => (reason ? setRefusal(reason) : onClose()));
    else if (onDisable) change(onDisable, onClose);
    else onClose();
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title="Confirm Delete"
      text={`Are you sure you want to delete this ${noun}?`}
      busy={busy}
      onConfirm={confirm}
      {...(refusal && {
        variant: "primary",
        cancelLabel: "Cancel",
        confirmLabel: onDisable ? "Disable" : "OK",
      })}
    >
      {refusal ? (
        <p role="alert" className="wrap-anywhere rounded-md bg-warning-tint p-2.5 text-warning">
          {refusal}
        </p>
      ) : (
        <p className="wrap-anywhere font-medium">{name}</p>
      )}
    </ConfirmDialog>
  );
}
