"use client";

import { Menu } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Sheet, SheetContent, SheetHeader, SheetTitle, SheetTrigger } from "@/components/ui/sheet";
import { type NavEntry, Navigation, toggled } from "./navigation";

export function PhoneMenu({ entries }: { entries: NavEntry[] }): ReactElement {
  const [open, setOpen] = useState(false);
  const [openGroups, setOpenGroups] = useState<string[]>([]);

  return (
    <Sheet open={open} onOpenChange={setOpen}>
      <SheetTrigger aria-label="Menu" className="-ml-3 grid size-11 place-items-center rounded-md md:hidden">
        <Menu className="size-5" />
      </SheetTrigger>
      <SheetContent side="left" className="max-w-72" aria-describedby={undefined}>
        <SheetHeader>
          <SheetTitle>Menu</SheetTitle>
        </SheetHeader>
        <Navigation
          entries={entries}
          openGroups={openGroups}
          onToggleGroup={(label) => setOpenGroups(toggled(openGroups, label))}
          onNavigate={() => setOpen(false)}
        />
      </SheetContent>
    </Sheet>
  );
}
