"use client";

import {
  ChartColumn,
  DatabaseBackup,
  HandCoins,
  Inbox,
  LayoutDashboard,
  MessageCircle,
  PhoneCall,
  ReceiptText,
  Store,
  UserCog,
  Users,
  Wallet,
} from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { NavEntry } from "./navigation";
import { Shell } from "./shell";

const ENTRIES: NavEntry[] = [
  { label: "Dashboard", icon: LayoutDashboard, href: "/admin/dashboard" },
  { label: "Overview", icon: ChartColumn, href: "/admin/overview" },
  {
    label: "Call Entry",
    icon: PhoneCall,
    links: [
      { label: "Add Call Details", href: "/admin/add-calldetails" },
      { label: "Manage Call Details", href: "/admin/manage-calldetails" },
      { label: "Import History", href: "/admin/import-history" },
      { label: "Import Sources", href: "/admin/import-sources" },
      { label: "Brand", href: "/admin/add-and-manage-brand" },
      { label: "Engineer", href: "/admin/add-and-manage-engineer" },
      { label: "Product", href: "/admin/add-and-manage-product" },
      { label: "Warranty", href: "/admin/add-and-manage-warranty" },
      { label: "Service Type", href: "/admin/add-and-manage-servicetype" },
      { label: "Job Status", href: "/admin/add-and-manage-jobstatus" },
    ],
  },
  { label: "Call Requests", icon: Inbox, href: "/admin/call-requests" },
  { label: "Evening cash", icon: Wallet, href: "/admin/settlements" },
  { label: "Commission statement", icon: HandCoins, href: "/admin/commissions" },
  { label: "Brand statement", icon: ReceiptText, href: "/admin/brand-statement" },
  { label: "WA Broadcast", icon: MessageCircle, href: "/admin/wa-brodcast" },
  { label: "Add & Manage User", icon: UserCog, href: "/admin/add-and-manage-user" },
  {
    label: "Customer Management",
    icon: Users,
    links: [
      { label: "Customer List", href: "/admin/customer-management" },
      { label: "Customer Banner", href: "/admin/customer-banner" },
    ],
  },
  { label: "Business Details", icon: Store, href: "/admin/business" },
  { label: "Backups", icon: DatabaseBackup, href: "/admin/backups" },
];

export function AdminShell({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <Shell
      home="/admin/dashboard"
      entries={ENTRIES}
      profile={{ name, designation: "Admin", namedInBar: false }}
    >
      {children}
    </Shell>
  );
}
