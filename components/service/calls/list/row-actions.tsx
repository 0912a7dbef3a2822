"use client";

import { ArchiveRestore, ClipboardCopy, Copy, Eye, IndianRupee, Pencil, Trash2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { deskPaths, partTwoPath } from "@/components/client/desk";
import { useChange } from "@/components/client/use-change";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import { formatRupees } from "@/lib/values/rupees";
import { BinWarning } from "../bills/bin-warning";
import { copyLead } from "../copy-lead";
import { handOverDuplicate } from "../duplicate-handover";
import { deleteCallAction, eraseCallAction, restoreCallAction } from "./actions";
import { useCallList } from "./list-context";

const ConfirmDialog = dynamic(
  () => import("@/components/ui/confirm-dialog").then((loaded) => loaded.ConfirmDialog),
  { ssr: false },
);

type ForCall = { call: Call };

export function RowActions({ call }: ForCall): ReactElement {
  const { desk, openCall, andBack } = useCallList();
  const paths = deskPaths(desk);
  return (
    <div className="flex items-center justify-end max-md:-mx-1 max-md:-mb-2 max-md:border-t max-md:pt-1">
      {desk.role === "admin" ? (
        <ProceedLink call={call} className="mr-auto md:hidden" />
      ) : (
        hasDuty(desk, "accounts") && (
          <IconAction label="Proceed to Part II" icon={IndianRupee} href={andBack(partTwoPath(call.id))} />
        )
      )}
      <IconAction label="View" icon={Eye} onClick={() => openCall(call.id)} />
      {call.inBin ? (
        <RestoreAction call={call} />
      ) : (
        <>
          <IconAction
            label="Duplicate"
            icon={Copy}
            href={andBack(paths.add)}
            onClick={() => handOverDuplicate(call)}
          />
          <IconAction label="Edit" icon={Pencil} href={andBack(paths.edit(call.id))} />
        </>
      )}
      {desk.role === "admin" ? (
        <DeleteAction call={call} />
      ) : (
        <IconAction label="Copy lead" icon={ClipboardCopy} onClick={() => copyLead(call)} />
      )}
    </div>
  );
}

export function ProceedLink({ call, className }: ForCall & { className?: string }): ReactElement | null {
  const { andBack } = useCallList();
  if (call.inBin) return null;
  return (
    <Button asChild variant="ghost" size="sm" className={`text-primary-strong md:-mx-2.5 ${className ?? ""}`}>
      <Link href={andBack(partTwoPath(call.id))}>Proceed</Link>
    </Button>
  );
}

function useRestore(call: Call): [restore: () => void, busy: boolean] {
  const [change, busy] = useChange();
  const restore = (): void =>
    change(
      () => restoreCallAction(call.id),
      () => toast.success("Call restored"),
    );
  return [restore, busy];
}

function RestoreAction({ call }: ForCall): ReactElement {
  const [restore, busy] = useRestore(call);
  return <IconAction label="Restore" icon={ArchiveRestore} disabled={busy} onClick={restore} />;
}

function DeleteAction({ call }: ForCall): ReactElement {
  const [asking, setAsking] = useState(false);
  const [change, busy] = useChange();
  const [restore] = useRestore(call);

  function handleDone(): void {
    setAsking(false);
    if (call.inBin) toast.success("Call erased");
    else toast.success("Call moved to the bin", { action: { label: "Undo", onClick: restore } });
  }

  return (
    <>
      <IconAction
        label={call.inBin ? "Erase for good" : "Delete"}
        icon={Trash2}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <ConfirmDialog
          open
          onOpenChange={setAsking}
          title={call.inBin ? "Erase for good" : "Confirm Delete"}
          text={
            call.inBin
              ? "The call and its history cannot be brought back. Erase it?"
              : "Are you sure you want to delete?"
          }
          busy={busy}
          onConfirm={() =>
            change(() => (call.inBin ? eraseCallAction : deleteCallAction)(call.id), handleDone)
          }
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
      )}
    </>
  );
}
