"use client";

import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogFooter, DialogTitle } from "@/components/ui/dialog";
import { Progress } from "@/components/ui/progress";

type Props = { fileName: string; step: string /** Absent once it is too late. */; onCancel?: () => void };

/** Only Cancel ends it, so that a stray click or key cannot lose a long upload. */
export function UploadOverlay({ fileName, step, onCancel }: Props): ReactElement {
  return (
    <Dialog open>
      <DialogContent
        showCloseButton={false}
        className="inset-0 max-h-none w-auto max-w-none translate-0 items-center justify-center gap-3 rounded-none border-0 *:w-full *:max-w-sm"
      >
        <div>
          <DialogTitle>Uploading...</DialogTitle>
          <DialogDescription className="truncate">{fileName}</DialogDescription>
        </div>
        <Progress aria-label="Import progress" value={null} />
        <DialogFooter className="items-center justify-between">
          <p role="status" className="text-muted-foreground tabular-nums">
            {step}
          </p>
          <Button variant="outline" disabled={!onCancel} onClick={onCancel}>
            Cancel
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
