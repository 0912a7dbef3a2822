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
import type { FormValues } from "./form-values";

type Props = {
  saved: Call;
  typed: FormValues;
  onUpdate: () => void;
  onAddAnother: () => void;
  onClose: () => void;
};

/** Only the user knows whether the form still holds that call, corrected, or has been typed over with the next. */
export function SavedBeforeDialog({ saved, typed, onUpdate, onAddAnother, onClose }: Props): ReactElement {
  // A hasty Enter must not write the next customer over the last one.
  const corrected =
    typed.callNumber.trim() === saved.callNumber && typed.contactNumber === saved.contactNumber;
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
          <Button variant={corrected ? "outline" : "primary"} autoFocus={!corrected} onClick={onAddAnother}>
            Save as a separate call
          </Button>
          <Button variant={corrected ? "primary" : "outline"} autoFocus={corrected} onClick={onUpdate}>
            Save changes to that call
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
