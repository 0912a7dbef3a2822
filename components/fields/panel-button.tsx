"use client";

import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import type { AnchoredPopoverProps } from "@/components/ui/anchored-popover";
import { Button, type ButtonProps } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";

type PanelButtonProps<Module> = ButtonProps & {
  /** Imports what the panel shows. It must be the same function at every render. */
  load: () => Promise<Module>;
  panel: (module: Module, close: () => void) => ReactNode;
  look: Pick<AnchoredPopoverProps, "aria-label" | "align" | "className">;
};

const loadPopover = (): Promise<typeof import("@/components/ui/anchored-popover")> =>
  import("@/components/ui/anchored-popover");

/** A toolbar's button with a popover, whose code is fetched on the first click. */
export function PanelButton<Module>({
  load,
  panel,
  look,
  className,
  ...button
}: PanelButtonProps<Module>): ReactElement {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLButtonElement>(null);
  const frame = useOnDemand(loadPopover, open);
  const contents = useOnDemand(load, open);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        ref={anchor}
        variant="outline"
        size="sm"
        aria-haspopup="dialog"
        aria-expanded={open}
        className={cn(open && !(frame && contents) && "animate-pulse", className)}
        onClick={() => setOpen(!open)}
        {...button}
      />
      {open && frame && contents && (
        <frame.AnchoredPopover anchor={anchor} onClose={close} {...look}>
          {panel(contents, close)}
        </frame.AnchoredPopover>
      )}
    </>
  );
}
