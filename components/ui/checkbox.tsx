"use client";

import { Checkbox as Primitive } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Checkbox({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactElement {
  return <Primitive.Root className={cn("checkbox", className)} {...props} />;
}
