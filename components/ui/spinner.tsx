import { LoaderCircle } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

/** Decorative: say what is being waited for in text beside it. */
export function Spinner({ className, ...props }: ComponentProps<typeof LoaderCircle>): ReactElement {
  return <LoaderCircle aria-hidden className={cn("size-4 animate-spin", className)} {...props} />;
}
