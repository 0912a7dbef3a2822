"use client";

import { Check } from "lucide-react";
import { Checkbox as Primitive } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Checkbox({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactElement {
  return (
    <Primitive.Root
      className={cn(
        "relative grid size-4 shrink-0 place-items-center rounded-sm border border-muted-foreground/70 bg-card text-primary-foreground after:absolute after:-inset-3.5 disabled:opacity-55 data-[state=checked]:border-primary data-[state=checked]:bg-primary md:after:-inset-1",
        className,
      )}
      {...props}
    >
      <Primitive.Indicator>
        <Check className="size-3" strokeWidth={3} />
      </Primitive.Indicator>
    </Primitive.Root>
  );
}
