"use client";

import { FileBadge, Inbox, LayoutDashboard, PhoneCall } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { type Desk, deskPaths } from "@/components/client/desk";
import { dispatchEntry } from "./dispatch-entry";
import { dutyEntries } from "./duty-entries";
import type { NavEntry } from "./navigation";
import type { Profile } from "./profile-menu";
import { Shell } from "./shell";

type TeamLeaderShellProps = { desk: Desk; profile: Profile; tools: ReactNode; children: ReactNode };

export function TeamLeaderShell({ desk, profile, tools, children }: TeamLeaderShellProps): ReactElement {
  const paths = deskPaths(desk);
  const entries: NavEntry[] = [
    { label: "Dashboard", icon: LayoutDashboard, href: paths.list },
    { label: "Add Call Entry", icon: PhoneCall, href: paths.add },
    { label: "Call Requests", icon: Inbox, href: paths.requests },
    dispatchEntry(desk),
    { label: "Contracts", icon: FileBadge, href: paths.contracts },
    ...dutyEntries(desk),
  ];
  return (
    <Shell desk={desk} home={paths.list} entries={entries} profile={profile} tools={tools}>
      {children}
    </Shell>
  );
}
