"use client";

import type { ReactElement } from "react";
import { useChange } from "@/components/client/use-change";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { MasterRow } from "@/lib/directory/masters/list-masters";
import { describeUse } from "@/lib/directory/masters/master";
import type { StatusOutcome } from "@/lib/directory/masters/outcome";
import { updateMasterAction } from "./actions";

const WHAT_FOLLOWS: Record<StatusOutcome, string> = {
  open: "Open calls show under Not Close and in their engineers' job lists.",
  finished:
    "Finished calls are closed, and customers see Service closed. Those with a GD date count in turnaround and as calls finished, and a later call can be their repeat repair.",
  cancelled:
    "Cancelled calls are closed, and customers see Service cancelled. They do not count in turnaround or as calls finished, and no later call is their repeat repair.",
};

type OutcomeDialogProps = { status: MasterRow; outcome: StatusOutcome; onClose: () => void };

/** Asks before a status's new outcome reaches every call that has it. */
export function OutcomeDialog({ status, outcome, onClose }: OutcomeDialogProps): ReactElement {
  const which = { kind: "jobStatus", id: status.id } as const;
  const { data } = useScreenQuery("viewMaster", which);
  const [change, busy] = useChange();
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={`Should ${status.name} mean ${outcome}?`}
      text={`${describeUse(data ?? status)} with this status will count as ${outcome}.`}
      variant="primary"
      busy={busy}
      onConfirm={() => change(() => updateMasterAction({ ...which, outcome }), onClose)}
    >
      <p>{WHAT_FOLLOWS[outcome]}</p>
      <p>GD dates and TAT stay as they are, so no amount on a statement changes.</p>
    </ConfirmDialog>
  );
}
