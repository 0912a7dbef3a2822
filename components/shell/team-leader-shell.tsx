"use client";

import { Inbox, LayoutDashboard, PhoneCall } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { deskPaths } from "@/components/client/desk";
import type { NavEntry } from "./navigation";
import type { Profile } from "./profile-menu";
import { Shell } from "./shell";

type TeamLeaderShellProps = { id: number; profile: Profile; children: ReactNode };

export function TeamLeaderShell({ id, profile, children }: TeamLeaderShellProps): ReactElement {
  const paths = deskPaths({ role: "teamLeader", id });
  const entries: NavEntry[] = [
    { label: "Dashboard", icon: LayoutDashboard, href: paths.list },
    { label: "Add Call Entry", icon: PhoneCall, href: paths.add },
    { label: "Call Requests", icon: Inbox, href: paths.requests },
  ];
  return (
    <Shell home={paths.list} entries={entries} profile={profile}>
      {children}
    </Shell>
  );
}
