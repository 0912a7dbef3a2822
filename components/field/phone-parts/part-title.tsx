import type { ReactElement } from "react";
import type { PhonePart } from "@/lib/field/engineer-jobs/job-parts";

/** With no part, `name` is his own words. */
export function PartTitle({ name, part }: { name: string; part: PhonePart | null }): ReactElement {
  return (
    <span className="wrap-anywhere min-w-0 flex-1 text-left">
      <span className="block font-semibold">{name}</span>{" "}
      <span className="block font-normal text-[0.875rem] text-muted-foreground">
        {part ? [part.code, part.brand].filter(Boolean).join(" · ") : "The store will find the part"}
      </span>
    </span>
  );
}
