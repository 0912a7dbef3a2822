import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Label({ className, ...props }: ComponentProps<"label">): ReactElement {
  // biome-ignore lint/a11y/noLabelWithoutControl: the caller names the control
  return <label className={cn("font-medium text-sm", className)} {...props} />;
}
