import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";

/** A cell's long text: cut short in the table, and whole on a phone's card. */
export function clipped(text: string | null, width = "md:max-w-56"): ReactElement | null {
  if (!text) return null;
  return (
    <span title={text} className={cn("wrap-anywhere block md:truncate", width)}>
      {text}
    </span>
  );
}
