"use client";

import { Switch as Primitive } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Switch({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactElement {
  return (
    <Primitive.Root
      className={cn(
        "relative inline-flex h-4.5 w-8 shrink-0 items-center rounded-full bg-muted-foreground/60 p-0.5 transition-colors after:absolute after:-inset-3.5 disabled:opacity-55 data-[state=checked]:bg-primary md:after:-inset-1",
        className,
      )}
      {...props}
    >
      <Primitive.Thumb className="size-3.5 rounded-full bg-card transition-transform data-[state=checked]:translate-x-3.5" />
    </Primitive.Root>
  );
}
