import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { Button } from "@/components/ui/button";
import { DEFECTIVE_LABELS, type Defective, SETTLED_STATES } from "@/lib/stock/defectives/defective";
import { newSaveKey } from "@/lib/values/save-key";
import { countOf } from "@/lib/values/text";
import { takeDefectivesAction } from "./actions";
import { ChallanDialog } from "./challan-dialog";
import { SettleDialog, type Settling } from "./settle-dialog";

/** What can be done with the ticked defectives. A challan and a hand-in take only those that are ready for them. */
export function TickedBar({ ticked, onDone }: { ticked: Defective[]; onDone: () => void }): ReactElement {
  const [asking, ask] = useState<Settling | "challan">();
  const [key] = useState(newSaveKey);
  const [change, busy] = useChange();
  const held = ticked.filter(({ state }) => state === "withEngineer").map(({ id }) => id);
  const inStore = ticked.filter(({ state }) => state === "inStore");
  const onClose = (): void => ask(undefined);

  function takeIn(): void {
    // Another selection is another save.
    change(
      () => takeDefectivesAction(held, `${key} ${held[0]} ${held.length}`),
      (taken) => {
        toast.success(`${countOf(taken.length, "defective")} taken into the store`);
        onDone();
      },
    );
  }

  return (
    <div className="sticky bottom-3 z-20 flex flex-wrap items-center gap-2 self-center rounded-md border bg-card px-3 py-2 shadow-overlay">
      <span className="font-medium">{ticked.length} selected</span>
      {held.length > 0 && (
        <Button variant="outline" disabled={busy} onClick={takeIn}>
          Take {held.length} into the store
        </Button>
      )}
      {inStore.length > 0 && <Button onClick={() => ask("challan")}>Send on a challan</Button>}
      {SETTLED_STATES.map((outcome) => (
        <Button key={outcome} variant="outline" onClick={() => ask(outcome)}>
          {DEFECTIVE_LABELS[outcome]}
        </Button>
      ))}
      <Button variant="ghost" onClick={onDone}>
        Clear
      </Button>
      {asking === "challan" && <ChallanDialog going={inStore} onClose={onClose} />}
      {asking && asking !== "challan" && (
        <SettleDialog outcome={asking} owed={ticked} {...{ onDone, onClose }} />
      )}
    </div>
  );
}
