import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Input({ className, ...props }: ComponentProps<"input">): ReactElement {
  return <input className={cn("control h-11 read-only:bg-muted md:h-8", className)} {...props} />;
}
