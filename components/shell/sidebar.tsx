"use client";

import { type ReactElement, useState } from "react";
import { cn } from "@/components/ui/utils";
import { type NavEntry, Navigation, toggled } from "./navigation";

/** A rail of icons. It widens over the page, so that nothing moves, on hover, on keyboard focus or with a group open. */
export function Sidebar({ entries }: { entries: NavEntry[] }): ReactElement {
  const [openGroups, setOpenGroups] = useState<string[]>([]);
  const close = (): void => setOpenGroups([]);

  return (
    <div className="relative hidden w-13 shrink-0 md:block print:hidden">
      <aside
        onMouseLeave={close}
        onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || close()}
        onKeyDown={(event) => event.key === "Escape" && close()}
        className={cn(
          "absolute inset-y-0 left-0 z-40 flex w-13 flex-col bg-card ring-1 ring-border transition-[width] duration-100 hover:w-60 hover:shadow-overlay hover:delay-150 has-focus-visible:w-60 has-focus-visible:shadow-overlay",
          openGroups.length > 0 && "w-60 shadow-overlay",
        )}
      >
        <Navigation
          entries={entries}
          openGroups={openGroups}
          onToggleGroup={(label) => setOpenGroups(toggled(openGroups, label))}
          onNavigate={close}
        />
      </aside>
    </div>
  );
}
