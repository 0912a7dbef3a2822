import type { ComponentProps, ReactElement } from "react";
import { cn } from "./utils";

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactElement {
  return (
    <textarea
      className={cn(
        "control field-sizing-content block max-h-60 min-h-11 py-2 supports-[field-sizing:content]:resize-none md:min-h-8 md:py-[5px]",
        className,
      )}
      {...props}
    />
  );
}
