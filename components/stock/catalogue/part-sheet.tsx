import { type ReactElement, useCallback } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import type { Choice } from "@/lib/directory/masters/call-choices";
import { PartActions } from "./part-actions";
import { PartState } from "./part-columns";
import { Holders, PartFacts } from "./part-facts";
import { Ledger } from "./part-ledger";

type Props = {
  id: number;
  brands: Choice[];
  before: number | null;
  onTurn: (before: number | null) => void;
  onClose: () => void;
};

export function PartSheet({ id, brands, before, onTurn, onClose }: Props): ReactElement {
  const { data: part, error, mutate: readPart } = useScreenQuery("viewPart", { id });
  const paged = useScreenQuery("listLedger", { partId: id, before }, { keepPreviousData: true });
  const { data: ledger, mutate: readLedger } = paged;
  const reload = useCallback(() => Promise.all([readPart(), readLedger()]), [readPart, readLedger]);
  const failure = error ?? paged.error;
  const isUnused = !before && ledger?.movements.length === 0;

  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent className="max-w-5xl">
        <SheetHeader>
          {/* The title takes the first focus, so that a scanner's Enter presses nothing. */}
          <SheetTitle tabIndex={0} className="wrap-anywhere self-start outline-none">
            {part?.name ?? "Part"}
          </SheetTitle>
          <SheetDescription className="wrap-anywhere flex min-h-5 items-center gap-2">
            {[part?.code, part?.brand].filter(Boolean).join(" · ")}
            {part && <PartState part={part} />}
          </SheetDescription>
        </SheetHeader>
        <div className="space-y-4 overflow-y-auto px-3 py-4 md:px-5">
          {failure && (
            <p role="alert" className="flex items-center justify-between gap-3 text-danger">
              {failure.message}
              <Button variant="outline" onClick={reload}>
                Retry
              </Button>
            </p>
          )}
          {part && <PartActions {...{ part, brands, isUnused, reload }} onDeleted={onClose} />}
          {part && <PartFacts part={part} />}
          {ledger && <Holders carried={ledger.carried} />}
          {part && ledger && <Ledger {...{ part, ledger, before, onTurn, reload }} stale={paged.isLoading} />}
          {!(part && ledger) && !failure && <Skeleton className="h-40" />}
        </div>
      </SheetContent>
    </Sheet>
  );
}
