import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { Progress } from "@/components/ui/progress";

type Props = {
  title: string;
  file: File;
  failure?: string | false;
  confirmLabel: string;
  ready: boolean;
  className?: string;
  cancelLabel?: string;
  /** The preview has controls. A click outside must not lose their answers, nor may the focus leave them for the button. */
  asks?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  /** The preview, once the file has been read. */
  children?: ReactNode;
};

export function FileDialog(props: Props): ReactElement {
  const { title, file, failure, confirmLabel, ready, className, onConfirm, onCancel, children } = props;
  const { cancelLabel = "Cancel", asks = false } = props;
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (ready && !asks) confirm.current?.focus({ preventScroll: true });
  }, [ready, asks]);

  return (
    <Dialog open onOpenChange={onCancel}>
      <DialogContent className={className} onInteractOutside={(event) => asks && event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription className="truncate">{file.name}</DialogDescription>
        </DialogHeader>
        {failure && (
          <p role="alert" className="wrap-anywhere text-danger">
            {failure}
          </p>
        )}
        {!failure && !children && <Progress aria-label="Reading the file" value={null} />}
        {children}
        <PinnedDialogFooter>
          <Button variant="outline" onClick={onCancel}>
            {cancelLabel}
          </Button>
          <Button ref={confirm} disabled={!ready} onClick={onConfirm}>
            {confirmLabel}
          </Button>
        </PinnedDialogFooter>
      </DialogContent>
    </Dialog>
  );
}
