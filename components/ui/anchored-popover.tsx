"use client";

import { Popover as Primitive } from "radix-ui";
import { type ComponentProps, type ReactElement, type RefObject, useRef } from "react";
import { PopoverContent } from "./popover";

export type AnchoredPopoverProps = ComponentProps<typeof PopoverContent> & {
  /** The button that opens and closes it. */
  anchor: RefObject<HTMLElement | null>;
  onClose: () => void;
};

/** Open for as long as it is rendered. Its button is not Radix's, so a page can load all this on first use. */
export function AnchoredPopover({ anchor, onClose, ...props }: AnchoredPopoverProps): ReactElement {
  const wentElsewhere = useRef(false);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Anchor virtualRef={anchor as RefObject<HTMLElement>} />
      <PopoverContent
        onInteractOutside={(event) => {
          if (anchor.current?.contains(event.target as Node)) event.preventDefault();
          else wentElsewhere.current = true;
        }}
        onCloseAutoFocus={(event) => {
          event.preventDefault();
          if (!wentElsewhere.current) anchor.current?.focus();
        }}
        {...props}
      />
    </Primitive.Root>
  );
}
