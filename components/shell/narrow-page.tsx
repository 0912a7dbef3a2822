import type { ReactElement, ReactNode } from "react";
import { cn } from "@/components/ui/utils";

type NarrowPageProps = { className?: string; children: ReactNode };

/** A centred page for short forms and lists. */
export function NarrowPage({ className, children }: NarrowPageProps): ReactElement {
  return (
    <div className={cn("mx-auto flex w-full max-w-5xl shrink-0 flex-col gap-3 p-3 md:px-5", className)}>
      {children}
    </div>
  );
}
