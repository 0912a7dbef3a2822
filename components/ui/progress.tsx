"use client";

import { Progress as Primitive } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

/** `value` is a percentage; without one the bar pulses. */
export function Progress({
  className,
  value,
  ...props
}: ComponentProps<typeof Primitive.Root>): ReactElement {
  return (
    <Primitive.Root
      value={value}
      className={cn("h-1.5 w-full overflow-hidden rounded-full bg-accent", className)}
      {...props}
    >
      <Primitive.Indicator
        className="h-full bg-primary transition-[width] data-[state=indeterminate]:animate-pulse"
        style={{ width: `${value ?? 100}%` }}
      />
    </Primitive.Root>
  );
}
