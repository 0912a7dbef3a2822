"use client";

import type { ReactElement } from "react";
import { useChange } from "@/components/client/use-change";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { MasterRow } from "@/lib/directory/masters/list-masters";
import { describeUse } from "@/lib/directory/masters/master";
import { updateMasterAction } from "./actions";

/** Asks before a status's switch opens or closes every call that has it. */
export function ClosesDialog({ status, onClose }: { status: MasterRow; onClose: () => void }): ReactElement {
  const which = { kind: "jobStatus", id: status.id } as const;
  const { data } = useScreenQuery("viewMaster", which);
  const [change, busy] = useChange();
  const closesCall = !status.closesCall;
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={`Should ${status.name} ${closesCall ? "close the call" : "keep the call open"}?`}
      text={`${describeUse(data ?? status)} with this status will count as ${closesCall ? "closed" : "open"}.`}
      variant="primary"
      busy={busy}
      onConfirm={() => change(() => updateMasterAction({ ...which, closesCall }), onClose)}
    />
  );
}
