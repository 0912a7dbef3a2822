import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";

type Props<View> = { views: [view: View, label: string][]; current: View; onChoose: (view: View) => void };

/** Chooses among the lists of one page. */
export function ViewSwitch<View extends string>({ views, current, onChoose }: Props<View>): ReactElement {
  return (
    <nav aria-label="Lists" className="flex flex-wrap gap-0.5 rounded-md bg-accent p-0.5 max-md:w-full">
      {views.map(([view, label]) => (
        <button
          key={view}
          type="button"
          aria-current={view === current}
          onClick={() => onChoose(view)}
          className={cn(
            "h-11 whitespace-nowrap rounded-md px-3 font-medium text-sm max-md:grow max-md:px-1.5 md:h-7",
            view === current ? "bg-card shadow-xs" : "text-muted-foreground hover:text-foreground",
          )}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}
