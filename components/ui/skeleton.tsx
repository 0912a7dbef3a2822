import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Skeleton({ className, ...props }: ComponentProps<"div">): ReactElement {
  return <div className={cn("rounded-md bg-accent motion-safe:animate-pulse", className)} {...props} />;
}
