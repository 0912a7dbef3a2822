"use client";

import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";
import { Dialog, DialogContent, DialogDescription, DialogFooter, DialogHeader, DialogTitle } from "./dialog";
import { Spinner } from "./spinner";

type ConfirmDialogProps = {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
  text: ReactNode;
  /** The dialog stays open: close it once the work is done. */
  onConfirm: () => void;
  busy?: boolean;
  confirmLabel?: string;
  cancelLabel?: string;
  variant?: "destructive" | "primary";
  children?: ReactNode;
};

export function ConfirmDialog({
  open,
  onOpenChange,
  title,
  text,
  onConfirm,
  busy = false,
  confirmLabel = "Yes",
  cancelLabel = "No",
  variant = "destructive",
  children,
}: ConfirmDialogProps): ReactElement {
  return (
    <Dialog open={open} onOpenChange={(next) => busy || onOpenChange(next)}>
      <DialogContent role="alertdialog" showCloseButton={false} className="max-w-sm">
        <DialogHeader className="pr-0">
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription>{text}</DialogDescription>
        </DialogHeader>
        {children}
        <DialogFooter>
          <Button variant="outline" className="min-w-16" disabled={busy} onClick={() => onOpenChange(false)}>
            {cancelLabel}
          </Button>
          <Button variant={variant} className="min-w-16" disabled={busy} onClick={onConfirm}>
            {busy && <Spinner />}
            {confirmLabel}
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
