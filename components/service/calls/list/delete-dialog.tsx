import type { ReactElement } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Call } from "@/lib/service/calls/call";
import { formatRupees } from "@/lib/values/rupees";
import { BinWarning } from "../bills/bin-warning";
import { deleteCallAction, eraseCallAction } from "./actions";
import { useRestore } from "./use-restore";

export function DeleteDialog({ call, onClose }: { call: Call; onClose: () => void }): ReactElement {
  const [change, busy] = useChange();
  const [restore] = useRestore(call);

  function handleDone(): void {
    onClose();
    if (call.inBin) toast.success("Call erased");
    else toast.success("Call moved to the bin", { action: { label: "Undo", onClick: restore } });
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={call.inBin ? "Erase for good" : "Confirm Delete"}
      text={
        call.inBin
          ? "The call and its history cannot be brought back. Erase it?"
          : "Are you sure you want to delete?"
      }
      busy={busy}
      onConfirm={() => change(() => (call.inBin ? eraseCallAction : deleteCallAction)(call.id), handleDone)}
    >
      <p className="wrap-anywhere rounded-md bg-muted px-3 py-2 font-medium">
        {[call.callNumber, call.customerName].filter(Boolean).join(" · ")}
      </p>
      {call.held && (
        <p className="font-medium text-danger">
          {formatRupees(call.held.amount)} collected on this call has not been handed in
          {call.held.by && ` by ${call.held.by}`}. It will no longer count in Evening Cash.
        </p>
      )}
      {!call.inBin && <BinWarning callId={call.id} />}
    </ConfirmDialog>
  );
}
