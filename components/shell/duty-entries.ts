import { FileUp, Package, Wallet } from "lucide-react";
import type { Desk } from "@/components/client/desk";
import { type Duty, hasDuty } from "@/lib/platform/access/duties";
import type { NavGroup, NavLink } from "./navigation";

/** Each link has the duty that its page requires. */
type DutyGroup = Omit<NavGroup, "links"> & { links: (NavLink & { duty: Duty })[] };

export const IMPORTS: DutyGroup = {
  label: "Imports",
  icon: FileUp,
  links: [
    { label: "Import History", href: "/admin/import-history", duty: "imports" },
    { label: "Import Sources", href: "/admin/import-sources", duty: "imports" },
  ],
};

export const MONEY: DutyGroup = {
  label: "Money",
  icon: Wallet,
  links: [
    { label: "Evening cash", href: "/admin/settlements", duty: "cash" },
    { label: "Day book", href: "/admin/day-book", duty: "cash" },
    { label: "Bills", href: "/admin/bills", duty: "accounts" },
    { label: "Commission statement", href: "/admin/commissions", duty: "accounts" },
    { label: "Rate cards", href: "/admin/rates", duty: "accounts" },
    { label: "Brand statement", href: "/admin/brand-statement", duty: "accounts" },
    { label: "Brand payouts", href: "/admin/brand-payouts", duty: "accounts" },
  ],
};

export const PARTS: DutyGroup = {
  label: "Parts",
  icon: Package,
  links: [
    { label: "Store", href: "/admin/store", duty: "store" },
    { label: "Catalogue", href: "/admin/parts", duty: "store" },
    { label: "Defectives", href: "/admin/defectives", duty: "store" },
    { label: "Stock reports", href: "/admin/stock-reports", duty: "store" },
  ],
};

/** The groups that a team leader's duties add to his sidebar, with only the links that he can open. */
export function dutyEntries(desk: Desk): NavGroup[] {
  return [IMPORTS, PARTS, MONEY]
    .map((group) => ({ ...group, links: group.links.filter(({ duty }) => hasDuty(desk, duty)) }))
    .filter(({ links }) => links.length > 0);
}
