import type { ReactElement } from "react";
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import type { Day } from "@/lib/values/day";
import { ImportedCashForm } from "./imported-cash-form";
import { Settlings } from "./settlings";

type Props = { owed: boolean; today: Day; onClose: () => void };

export function ImportedCashDialog({ owed, today, onClose }: Props): ReactElement {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent>
        <DialogHeader>
          <DialogTitle>Cash settled before Callbook</DialogTitle>
          <DialogDescription>
            Nobody owes it, and it is not counted as taken in. This covers only amounts that came with an
            imported call, never one that staff or an engineer typed.
          </DialogDescription>
        </DialogHeader>
        <Settlings onReversed={onClose} />
        {owed && <ImportedCashForm today={today} onClose={onClose} />}
      </DialogContent>
    </Dialog>
  );
}
