import type { ReactElement } from "react";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { BringBack } from "./bring-back";
import { HandOver } from "./hand-over";
import { useVisit } from "./use-visit";

/** One engineer at the store's counter. */
export function VisitSheet({
  engineerId,
  returnsFirst,
  onClose,
}: {
  engineerId: number;
  /** The first list has the focus, and so takes the scans. */
  returnsFirst: boolean;
  onClose: () => void;
}): ReactElement {
  const visit = useVisit(engineerId);
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent className="max-w-2xl">
        <SheetHeader>
          <SheetTitle>{visit.bag?.engineer.name ?? "Engineer"}</SheetTitle>
          <SheetDescription>
            At the counter
            <span className="max-md:hidden">
              . Space ticks, and Enter on a tick or Ctrl+S saves that list.
            </span>
          </SheetDescription>
        </SheetHeader>
        <div className="min-h-0 flex-1 overflow-y-auto">
          {returnsFirst && <BringBack visit={visit} />}
          <HandOver visit={visit} />
          {!returnsFirst && <BringBack visit={visit} />}
        </div>
      </SheetContent>
    </Sheet>
  );
}
