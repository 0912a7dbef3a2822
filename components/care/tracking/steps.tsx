import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";

const STEPS = ["Received", "Confirmed", "Engineer assigned", "Closed"];

export function Steps({ done }: { done: number }): ReactElement {
  return (
    <ol aria-label="Progress" className="rounded-md border bg-card p-4">
      {STEPS.map((step, index) => (
        <li
          key={step}
          aria-current={index === done - 1 ? "step" : undefined}
          className={cn(
            "group relative flex items-center gap-3 not-first:mt-5",
            index < done ? "font-medium" : "text-muted-foreground",
          )}
        >
          <span
            className={cn(
              "absolute -top-5 left-[11px] h-5 w-0.5 group-first:hidden",
              index < done ? "bg-primary" : "bg-border",
            )}
          />
          <span
            className={cn(
              "grid size-6 place-items-center rounded-full",
              index < done ? "bg-primary text-primary-foreground" : "border-2",
            )}
          >
            {index < done && <Check aria-hidden className="size-3.5" />}
          </span>
          {step}
        </li>
      ))}
    </ol>
  );
}
