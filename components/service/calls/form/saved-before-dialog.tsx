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
import type { Call } from "@/lib/service/calls/call";
import { CallLink } from "./call-link";

type Props = { saved: Call; onUpdate: () => void; onAddAnother: () => void; onClose: () => void };

/** Only the user knows whether the form still holds that call, corrected, or has been typed over with the next. */
export function SavedBeforeDialog({ saved, onUpdate, onAddAnother, onClose }: Props): ReactElement {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent role="alertdialog">
        <DialogHeader>
          <DialogTitle>This call was already saved</DialogTitle>
          <DialogDescription>
            Your earlier try did arrive, as <CallLink id={saved.id}>{saved.callNumber}</CallLink> for{" "}
            {saved.customerName}. What you have changed since is not saved yet.
          </DialogDescription>
        </DialogHeader>
        <DialogFooter>
          <Button variant="outline" onClick={onAddAnother}>
            Save as a separate call
          </Button>
          <Button autoFocus onClick={onUpdate}>
            Save changes to that call
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
