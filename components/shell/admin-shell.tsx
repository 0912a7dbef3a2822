"use client";

import {
  ChartColumn,
  LayoutDashboard,
  MessageCircle,
  PhoneCall,
  Settings,
  UserCog,
  Users,
} from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Desk } from "@/components/client/desk";
import { dispatchEntry } from "./dispatch-entry";
import { IMPORTS, MONEY, PARTS } from "./duty-entries";
import type { NavEntry } from "./navigation";
import { Shell } from "./shell";

/** At most ten. A new page joins a group. */
const entriesOf = (desk: Desk): NavEntry[] => [
  { label: "Dashboard", icon: LayoutDashboard, href: "/admin/dashboard" },
  dispatchEntry(desk),
  { label: "Overview", icon: ChartColumn, href: "/admin/overview" },
  {
    label: "Call Entry",
    icon: PhoneCall,
    links: [
      { label: "Add Call Details", href: "/admin/add-calldetails" },
      { label: "Manage Call Details", href: "/admin/manage-calldetails" },
      { label: "Call Requests", href: "/admin/call-requests" },
      ...IMPORTS.links,
      { label: "Brand", href: "/admin/add-and-manage-brand" },
      { label: "Engineer", href: "/admin/add-and-manage-engineer" },
      { label: "Product", href: "/admin/add-and-manage-product" },
      { label: "Warranty", href: "/admin/add-and-manage-warranty" },
      { label: "Service Type", href: "/admin/add-and-manage-servicetype" },
      { label: "Job Status", href: "/admin/add-and-manage-jobstatus" },
    ],
  },
  PARTS,
  MONEY,
  { label: "WA Broadcast", icon: MessageCircle, href: "/admin/wa-brodcast" },
  { label: "Add & Manage User", icon: UserCog, href: "/admin/add-and-manage-user" },
  {
    label: "Customer Management",
    icon: Users,
    links: [
      { label: "Customer List", href: "/admin/customer-management" },
      { label: "Customer Banner", href: "/admin/customer-banner" },
      { label: "Customer Updates", href: "/admin/customer-updates" },
      { label: "Contracts", href: "/admin/contracts" },
    ],
  },
  {
    label: "Settings",
    icon: Settings,
    links: [
      { label: "Business Details", href: "/admin/business" },
      { label: "Engineer App", href: "/admin/engineer-app" },
      { label: "Backups", href: "/admin/backups" },
    ],
  },
];

type AdminShellProps = { desk: Desk; name: string; tools: ReactNode; children: ReactNode };

export function AdminShell({ desk, name, tools, children }: AdminShellProps): ReactElement {
  return (
    <Shell
      desk={desk}
      home="/admin/dashboard"
      entries={entriesOf(desk)}
      profile={{ name, designation: "Admin", namedInBar: false }}
      tools={tools}
    >
      {children}
    </Shell>
  );
}
