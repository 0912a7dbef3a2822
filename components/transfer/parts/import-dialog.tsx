import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";

type Props = {
  file: File;
  cancelLabel: string;
  confirmLabel: string;
  ready: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
};

/** Unlike `FileDialog` it never moves the focus to Import, since a preview can arrive while the user is choosing a column. */
export function ImportDialog(props: Props): ReactElement {
  const { file, cancelLabel, confirmLabel, ready, onConfirm, onCancel, children } = props;
  return (
    <Dialog open onOpenChange={onCancel}>
      <DialogContent className="max-w-4xl" onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>Import a price list</DialogTitle>
          <DialogDescription className="truncate">{file.name}</DialogDescription>
        </DialogHeader>
        {children}
        <PinnedDialogFooter>
          <Button variant="outline" onClick={onCancel}>
            {cancelLabel}
          </Button>
          <Button disabled={!ready} onClick={onConfirm}>
            {confirmLabel}
          </Button>
        </PinnedDialogFooter>
      </DialogContent>
    </Dialog>
  );
}
