"use client";

import { type ReactElement, useState } from "react";
import { Sheet, SheetContent, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { type NavEntry, Navigation, toggled } from "./navigation";

export function PhoneSheet({ entries, onClose }: { entries: NavEntry[]; onClose: () => void }): ReactElement {
  const [openGroups, setOpenGroups] = useState<string[]>([]);
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent side="left" className="max-w-72" aria-describedby={undefined}>
        <SheetHeader>
          <SheetTitle>Menu</SheetTitle>
        </SheetHeader>
        <Navigation
          entries={entries}
          openGroups={openGroups}
          onToggleGroup={(label) => setOpenGroups(toggled(openGroups, label))}
          onNavigate={onClose}
        />
      </SheetContent>
    </Sheet>
  );
}
