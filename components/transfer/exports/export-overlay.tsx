"use client";

import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Progress } from "@/components/ui/progress";
import type { CallFilterInput } from "@/lib/service/calls/filter";
import { countOf, formatCount } from "@/lib/values/text";
import { downloadExport, type ExportState, NOT_STARTED } from "./download-export";

function announce({ savedCalls, savedFiles }: ExportState): void {
  if (savedFiles === 0) toast.info("There are no calls to export");
  else
    toast.success(
      `Exported ${countOf(savedCalls, "call")}${savedFiles > 1 ? ` in ${savedFiles} files` : ""}`,
    );
}

export function ExportOverlay({
  filter,
  onClose,
}: {
  filter: CallFilterInput;
  onClose: () => void;
}): ReactElement {
  const [state, setState] = useState(NOT_STARTED);
  const [failure, setFailure] = useState<string | null>(null);

  const carryOn = useEffectEvent((signal: AbortSignal) =>
    downloadExport(filter, state, signal, setState).then(
      (finished) => {
        announce(finished);
        onClose();
      },
      (error: Error) => signal.aborted || setFailure(error.message),
    ),
  );

  // Runs on opening, and again whenever a failure is cleared.
  useEffect(() => {
    if (failure) return;
    const running = new AbortController();
    carryOn(running.signal);
    return () => running.abort();
  }, [failure]);

  const files = state.batches?.length ?? 0;
  const total = state.batches?.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const done = Math.min(total, state.savedCalls + state.arrivedCalls);
  const percent = total === 0 ? 0 : Math.floor((done * 100) / total);

  function cancel(): void {
    if (state.savedFiles > 0)
      toast.warning(`Export stopped. Only ${state.savedFiles} of ${files} files were saved.`);
    onClose();
  }

  return (
    <Dialog open onOpenChange={cancel}>
      <DialogContent
        className="max-w-sm"
        showCloseButton={false}
        onInteractOutside={(event) => event.preventDefault()}
      >
        <DialogHeader>
          <DialogTitle>{failure ? "The export stopped" : "Exporting to Excel"}</DialogTitle>
          <DialogDescription>
            {files > 1
              ? `${state.savedFiles} of ${files} files saved. If the browser asks, allow several downloads.`
              : "The file is saved when it is complete."}
          </DialogDescription>
        </DialogHeader>
        <div className="flex flex-col gap-2">
          <p className="flex items-baseline justify-between tabular-nums">
            <span className="font-semibold text-2xl tracking-tight">{percent}%</span>
            <span className="text-muted-foreground">
              {state.batches
                ? `${formatCount(done)} of ${countOf(total, "call")}`
                : !failure && "Counting calls…"}
            </span>
          </p>
          <Progress aria-label="Export progress" value={percent} />
        </div>
        {failure && (
          <p role="alert" className="text-danger">
            {failure}
          </p>
        )}
        <DialogFooter>
          <Button variant="outline" onClick={cancel}>
            Cancel
          </Button>
          {failure && <Button onClick={() => setFailure(null)}>Try again</Button>}
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
