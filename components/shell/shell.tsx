import type { ReactElement, ReactNode } from "react";
import type { Desk } from "@/components/client/desk";
import { DeskContext } from "@/components/client/desk-context";
import { Link } from "@/components/ui/link";
import { EntriesContext } from "./entries-context";
import { Logo } from "./logo";
import type { NavEntry } from "./navigation";
import { PhoneMenu } from "./phone-menu";
import { type Profile, ProfileMenu } from "./profile-menu";
import { Sidebar } from "./sidebar";

type ShellProps = {
  desk: Desk;
  home: string;
  entries: NavEntry[];
  profile: Profile;
  /** For the top bar. They belong to subjects, which the shell may not import. */
  tools: ReactNode;
  children: ReactNode;
};

/** `<main>` is an unpadded flex column that fills the window under the bar, and scrolls. */
export function Shell({ desk, home, entries, profile, tools, children }: ShellProps): ReactElement {
  return (
    <div className="flex h-dvh flex-col print:block print:h-auto">
      <header className="z-50 flex h-12 shrink-0 items-center bg-bar px-3.5 text-bar-foreground print:hidden">
        <a
          href="#content"
          className="absolute -top-20 left-2 rounded-md bg-card px-3 py-1.5 text-foreground focus:top-2"
        >
          Skip to content
        </a>
        <PhoneMenu entries={entries} />
        <Link href={home} className="flex h-11 min-w-0 items-center rounded-md">
          <Logo />
        </Link>
        <div className="ml-auto pl-2">
          <DeskContext value={desk}>
            <EntriesContext value={entries}>{tools}</EntriesContext>
          </DeskContext>
        </div>
        <ProfileMenu {...profile} />
      </header>
      <div className="flex min-h-0 flex-1 print:block">
        <Sidebar entries={entries} />
        <main
          id="content"
          tabIndex={-1}
          className="relative isolate flex min-w-0 flex-1 flex-col overflow-y-auto outline-none print:block print:overflow-visible"
        >
          <DeskContext value={desk}>{children}</DeskContext>
        </main>
      </div>
    </div>
  );
}
