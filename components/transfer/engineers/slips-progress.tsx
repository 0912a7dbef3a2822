import type { ReactElement } from "react";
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
import { countOf, formatCount } from "@/lib/values/text";
import type { SlipRun } from "./use-slips";

export function SlipsProgress({
  run: { asked, answered },
  onStop,
}: {
  run: SlipRun;
  onStop: () => void;
}): ReactElement {
  return (
    <Dialog open>
      {/* Stop takes no focus, lest a second Enter after confirming press it. */}
      <DialogContent showCloseButton={false} onOpenAutoFocus={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>Making first passwords</DialogTitle>
          <DialogDescription role="status">
            {formatCount(answered)} of {countOf(asked, "engineer")}
          </DialogDescription>
        </DialogHeader>
        <Progress aria-label="Passwords made" value={answered > 0 ? (100 * answered) / asked : null} />
        <DialogFooter>
          <Button variant="outline" onClick={onStop}>
            Stop
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
