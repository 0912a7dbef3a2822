"use client";

import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { type Challan, challanNumber } from "@/lib/stock/defectives/defective";
import { cancelChallanAction } from "./actions";
import { SettleDialog } from "./settle-dialog";

export function ChallanActions({ challan }: { challan: Challan }): ReactElement | null {
  const [asking, ask] = useState<"cancel" | "acknowledge">();
  const [change, busy] = useChange();
  const unanswered = challan.defectives.filter(({ state }) => state === "sent");
  const close = (): void => ask(undefined);
  const isWhole = unanswered.length === challan.pieces;
  if (unanswered.length === 0) return null;

  function cancel(): void {
    close();
    change(
      () => cancelChallanAction(challan.id),
      () => toast.success("Challan cancelled"),
    );
  }

  return (
    <>
      {isWhole && (
        <Button variant="outline" disabled={busy} onClick={() => ask("cancel")}>
          Cancel challan
        </Button>
      )}
      <Button variant="outline" onClick={() => ask("acknowledge")}>
        Brand acknowledged {isWhole ? "all" : `the other ${unanswered.length}`}
      </Button>
      <ConfirmDialog
        open={asking === "cancel"}
        onOpenChange={close}
        title={`Cancel ${challanNumber(challan.id)}?`}
        text="Its defectives are in the store again, and its number stays used."
        confirmLabel="Cancel challan"
        cancelLabel="Keep it"
        onConfirm={cancel}
      />
      {asking === "acknowledge" && (
        <SettleDialog outcome="acknowledged" owed={unanswered} onDone={close} onClose={close} />
      )}
    </>
  );
}
