import type { ReactElement } from "react";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { ToConfirm } from "./to-confirm";

export function ConfirmSheet({ total, onClose }: { total: Money; onClose: () => void }): ReactElement {
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent className="max-w-2xl" onInteractOutside={(event) => event.preventDefault()}>
        <SheetHeader>
          <SheetTitle>Payments to confirm</SheetTitle>
          <SheetDescription>{formatRupees(total)} that engineers took by UPI, card or bank</SheetDescription>
        </SheetHeader>
        <ToConfirm />
      </SheetContent>
    </Sheet>
  );
}
