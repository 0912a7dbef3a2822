import type { ReactElement } from "react";
import { BusinessName, BusinessPhone } from "@/components/shell/business-context";
import { cn } from "@/components/ui/utils";

export function Letterhead({
  title,
  note,
  className,
}: {
  title: string;
  note: string;
  className?: string;
}): ReactElement {
  return (
    <div
      className={cn(
        "flex justify-between gap-x-4 border-foreground border-b pb-2 not-print:max-sm:flex-col",
        className,
      )}
    >
      <div className="min-w-0">
        <p className="wrap-anywhere font-semibold text-lg *:whitespace-normal">
          <BusinessName />
        </p>
        <BusinessPhone className="tabular-nums" />
      </div>
      <div className="text-right not-print:max-sm:text-left">
        <p className="whitespace-nowrap font-semibold text-lg">{title}</p>
        <p className="wrap-anywhere">{note}</p>
      </div>
    </div>
  );
}
