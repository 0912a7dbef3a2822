"use client";

import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogFooter, DialogTitle } from "@/components/ui/dialog";
import { Progress } from "@/components/ui/progress";
import { countOf } from "@/lib/values/text";
import type { UploadProgress } from "./upload";

type Props = { fileName: string; progress: UploadProgress; onCancel: () => void };

function stepText(progress: UploadProgress): string {
  switch (progress.step) {
    case "reading":
      return "Reading the file";
    case "sending":
      return `Sending ${countOf(progress.rows, "row")}: ${progress.percent}%`;
    case "saving":
      return `Checking and saving ${countOf(progress.rows, "row")}`;
  }
}

/** Only Cancel ends it, so that a stray click or key cannot lose a long upload. */
export function UploadOverlay({ fileName, progress, onCancel }: Props): ReactElement {
  return (
    <Dialog open>
      <DialogContent showCloseButton={false} className="max-w-sm gap-3">
        <div>
          <DialogTitle>Uploading...</DialogTitle>
          <DialogDescription className="truncate">{fileName}</DialogDescription>
        </div>
        <Progress
          aria-label="Import progress"
          value={progress.step === "sending" ? progress.percent : null}
        />
        <DialogFooter className="items-center justify-between">
          <p role="status" className="text-muted-foreground tabular-nums">
            {stepText(progress)}
          </p>
          <Button variant="outline" disabled={progress.step === "saving"} onClick={onCancel}>
            Cancel
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
