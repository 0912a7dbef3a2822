"use client";

import { Dialog as Primitive } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { DialogDismiss, DialogOverlay } from "./dialog";
import { useReturnFocus } from "./use-return-focus";
import { cn } from "./utils";

export {
  Dialog as Sheet,
  DialogDescription as SheetDescription,
  DialogTitle as SheetTitle,
} from "./dialog";

const SIDES = { left: "left-0 border-r [--slide-from:-2rem]", right: "right-0 border-l [--slide-from:2rem]" };

export function SheetContent({
  className,
  children,
  side = "right",
  ...props
}: ComponentProps<typeof Primitive.Content> & { side?: keyof typeof SIDES }): ReactElement {
  const returnFocus = useReturnFocus();
  return (
    <Primitive.Portal>
      <DialogOverlay className="bg-foreground/20" />
      <Primitive.Content
        className={cn(
          "fixed inset-y-0 z-50 flex w-full max-w-xl flex-col bg-card shadow-overlay outline-none motion-safe:animate-slide-in",
          SIDES[side],
          className,
        )}
        {...returnFocus}
        {...props}
      >
        {children}
        <DialogDismiss />
      </Primitive.Content>
    </Primitive.Portal>
  );
}

export function SheetHeader({ className, ...props }: ComponentProps<"div">): ReactElement {
  return <div className={cn("flex flex-col gap-0.5 border-b py-3.5 pr-14 pl-5", className)} {...props} />;
}

export function SheetFooter({ className, ...props }: ComponentProps<"div">): ReactElement {
  return (
    <div
      className={cn("mt-auto flex flex-wrap justify-end gap-2 border-t px-5 py-3", className)}
      {...props}
    />
  );
}
