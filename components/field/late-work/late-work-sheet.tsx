import type { ReactElement } from "react";
import { keptFresh, useScreenQuery } from "@/components/client/use-screen-query";
import { COUNTS_CHANGED } from "@/components/client/use-waiting-count";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { LateWorkCard } from "./late-work-card";

export function LateWorkSheet({ onClose }: { onClose: () => void }): ReactElement {
  const { data, error, mutate } = useScreenQuery("listLateWork", {}, keptFresh(10_000));
  function reread(): void {
    mutate();
    document.dispatchEvent(new Event(COUNTS_CHANGED));
  }
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent>
        <SheetHeader>
          <SheetTitle>Late work</SheetTitle>
          <SheetDescription>What engineers sent after the office had changed the call.</SheetDescription>
        </SheetHeader>
        <div className="flex-1 overflow-y-auto">
          {error && (
            <p role="alert" className="px-5 py-3 text-danger">
              {error.message}
            </p>
          )}
          {!data && !error && <Skeleton className="m-5 h-24" />}
          {data?.length === 0 && (
            <p className="px-5 py-4 text-muted-foreground">Nothing waits for a decision.</p>
          )}
          {data?.map((work) => (
            <LateWorkCard key={work.id} work={work} reread={reread} onLeave={onClose} />
          ))}
        </div>
      </SheetContent>
    </Sheet>
  );
}
