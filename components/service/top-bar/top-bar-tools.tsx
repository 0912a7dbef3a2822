import type { ReactElement, ReactNode } from "react";
import { NotesBell } from "@/components/service/notes/notes-bell";
import { SearchButton } from "@/components/service/search/search-button";

/** What both staff roles have in the top bar, before the profile. Each tool can call `useDesk`. */
export function TopBarTools({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex shrink-0 items-center md:gap-1">
      {children}
      <SearchButton />
      <NotesBell />
    </div>
  );
}
