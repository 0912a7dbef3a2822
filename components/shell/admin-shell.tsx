"use client";

import { LayoutDashboard, PhoneCall } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { NavEntry } from "./navigation";
import { Shell } from "./shell";

const ENTRIES: NavEntry[] = [
  { label: "Dashboard", icon: LayoutDashboard, href: "/admin/dashboard" },
  {
    label: "Call Entry",
    icon: PhoneCall,
    links: [
      { label: "Add Call Details", href: "/admin/add-calldetails" },
      { label: "Manage Call Details", href: "/admin/manage-calldetails" },
    ],
  },
];

export function AdminShell({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <Shell home="/admin/dashboard" entries={ENTRIES} profile={{ name, designation: "Admin" }}>
      {children}
    </Shell>
  );
}
