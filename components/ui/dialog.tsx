"use client";

import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { Button } from "./button";
import { useReturnFocus } from "./use-return-focus";
import { cn } from "./utils";

export const Dialog = Primitive.Root;
export const DialogClose = Primitive.Close;

export function DialogOverlay({
  className,
  ...props
}: ComponentProps<typeof Primitive.Overlay>): ReactElement {
  return (
    <Primitive.Overlay
      data-backdrop
      className={cn("fixed inset-0 z-50 bg-foreground/35", className)}
      {...props}
    />
  );
}

export function DialogDismiss(): ReactElement {
  return (
    <Primitive.Close asChild>
      <Button
        variant="ghost"
        size="icon-sm"
        aria-label="Dismiss"
        className="absolute top-1.5 right-1.5 md:top-3 md:right-3"
      >
        <X />
      </Button>
    </Primitive.Close>
  );
}

export function DialogContent({
  className,
  children,
  showCloseButton = true,
  ...props
}: ComponentProps<typeof Primitive.Content> & { showCloseButton?: boolean }): ReactElement {
  const returnFocus = useReturnFocus();
  return (
    <Primitive.Portal>
      <DialogOverlay />
      <Primitive.Content
        className={cn(
          "fixed top-1/2 left-1/2 z-50 flex max-h-[calc(100dvh-2rem)] w-[calc(100vw-1.5rem)] max-w-lg -translate-1/2 flex-col gap-4 overflow-y-auto rounded-md border bg-card p-5 shadow-overlay outline-none",
          className,
        )}
        {...returnFocus}
        {...props}
      >
        {children}
        {showCloseButton && <DialogDismiss />}
      </Primitive.Content>
    </Primitive.Portal>
  );
}

export function DialogHeader({ className, ...props }: ComponentProps<"div">): ReactElement {
  return <div className={cn("flex flex-col gap-1 pr-8", className)} {...props} />;
}

export function DialogFooter({ className, ...props }: ComponentProps<"div">): ReactElement {
  return <div className={cn("flex flex-wrap justify-end gap-2", className)} {...props} />;
}

export function DialogTitle({ className, ...props }: ComponentProps<typeof Primitive.Title>): ReactElement {
  return <Primitive.Title className={cn("font-semibold text-base tracking-tight", className)} {...props} />;
}

export function DialogDescription({
  className,
  ...props
}: ComponentProps<typeof Primitive.Description>): ReactElement {
  return <Primitive.Description className={cn("text-muted-foreground", className)} {...props} />;
}

/** Stays in view while a long list above it scrolls. */
export function PinnedDialogFooter(props: ComponentProps<"div">): ReactElement {
  return <DialogFooter className="sticky -bottom-5 z-20 -mx-5 -mb-5 border-t bg-card px-5 py-3" {...props} />;
}
