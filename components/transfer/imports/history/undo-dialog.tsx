import type { ReactElement } from "react";
import { useChange } from "@/components/client/use-change";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Skeleton } from "@/components/ui/skeleton";
import { Spinner } from "@/components/ui/spinner";
import type { ListedImport } from "@/lib/transfer/imports/history/list-imports";
import { whyTooEarly } from "@/lib/transfer/imports/history/undo-report";
import { undoImportAction } from "./actions";
import { UndoSummary } from "./undo-summary";

/** Asks first, showing what an undo would do, and then shows what it did. */
export function UndoDialog({ past, onClose }: { past: ListedImport; onClose: () => void }): ReactElement {
  const { data, error, isValidating, mutate } = useScreenQuery(
    "previewUndo",
    { id: past.id },
    { revalidateOnFocus: false },
  );
  const [change, busy] = useChange();
  // A remembered answer may be out of date, and must not be agreed to.
  const report = isValidating || error ? undefined : data;
  const undone = past.undoneAt !== null || report?.undoneBy !== undefined;
  const tooEarly = report && !undone && whyTooEarly(report);

  function undo(): void {
    change(
      () => undoImportAction(past.id),
      (done) => mutate(done, { revalidate: false }),
    );
  }

  return (
    <Dialog open onOpenChange={() => busy || onClose()}>
      <DialogContent className="max-w-xl" showCloseButton={false}>
        <DialogHeader>
          <DialogTitle>{undone ? "Import undone" : "Undo this import?"}</DialogTitle>
          <DialogDescription className="wrap-anywhere">
            {past.fileName}, imported by {past.actorName}
            {report?.undoneBy ? ` and undone by ${report.undoneBy}.` : "."}
          </DialogDescription>
        </DialogHeader>
        {tooEarly && (
          <p className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">{tooEarly}</p>
        )}
        {report && <UndoSummary report={report} />}
        {!report && error && !isValidating && (
          <p role="alert" className="flex items-center justify-between gap-3 text-danger">
            {error.message}
            <Button variant="outline" size="sm" onClick={() => mutate()}>
              Retry
            </Button>
          </p>
        )}
        {isValidating && <Skeleton className="h-16" />}
        <DialogFooter>
          <Button variant="outline" disabled={busy} onClick={onClose}>
            {undone ? "Close" : "Cancel"}
          </Button>
          {!undone && (
            <Button variant="destructive" disabled={busy || !report || !!tooEarly} onClick={undo}>
              {busy && <Spinner />}
              Undo import
            </Button>
          )}
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
