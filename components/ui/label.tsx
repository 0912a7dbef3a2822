// Not `cn`, whose class merging would weigh on the customers' pages.
import { clsx } from "clsx";
import type { ComponentProps, ReactElement } from "react";

export function Label({ className, ...props }: ComponentProps<"label">): ReactElement {
  // biome-ignore lint/a11y/noLabelWithoutControl: the caller names the control
  return <label className={clsx("font-medium text-sm", className)} {...props} />;
}
