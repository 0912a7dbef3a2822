"use client";

import { ChevronRight, type LucideIcon } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";

export type NavLink = { label: string; href: string };
export type NavGroup = { label: string; icon: LucideIcon; links: NavLink[] };
export type NavEntry = (NavLink & { icon: LucideIcon }) | NavGroup;

type NavigationProps = {
  entries: NavEntry[];
  openGroups: string[];
  onToggleGroup: (label: string) => void;
  onNavigate: () => void;
};

const ROW =
  "flex h-11 w-full items-center gap-3 overflow-hidden whitespace-nowrap rounded-md px-2.5 font-medium text-muted-foreground hover:bg-accent hover:text-foreground focus-visible:-outline-offset-2 md:h-9 [&_svg]:size-4 [&_svg]:shrink-0";
const CURRENT = "bg-primary-tint text-primary-strong hover:bg-primary-tint hover:text-primary-strong";

export function Navigation({
  entries,
  openGroups,
  onToggleGroup,
  onNavigate,
}: NavigationProps): ReactElement {
  const pathname = usePathname();
  const isCurrent = (href: string): boolean => `${pathname}/`.startsWith(`${href}/`);

  function renderLink({ label, href }: NavLink, Icon?: LucideIcon): ReactElement {
    const current = isCurrent(href);
    return (
      <li key={href}>
        <Link
          href={href}
          aria-current={current ? "page" : undefined}
          onClick={onNavigate}
          className={cn(ROW, !Icon && "font-normal md:h-8", current && CURRENT)}
        >
          {Icon && <Icon />}
          {label}
        </Link>
      </li>
    );
  }

  return (
    <nav aria-label="Main" className="overflow-y-auto overflow-x-hidden p-2">
      <ul className="flex flex-col gap-0.5">
        {entries.map((entry) => {
          if ("href" in entry) return renderLink(entry, entry.icon);
          const open = openGroups.includes(entry.label);
          const holdsPage = entry.links.some(({ href }) => isCurrent(href));
          return (
            <li key={entry.label}>
              <button
                type="button"
                aria-expanded={open}
                onClick={() => onToggleGroup(entry.label)}
                className={cn(ROW, holdsPage && !open && CURRENT)}
              >
                <entry.icon />
                {entry.label}
                <ChevronRight className={cn("ml-auto transition-transform", open && "rotate-90")} />
              </button>
              {open && (
                <ul className="mt-0.5 ml-4.5 flex flex-col gap-0.5 border-l pl-2.25">
                  {entry.links.map((link) => renderLink(link))}
                </ul>
              )}
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

export function toggled(groups: string[], label: string): string[] {
  return groups.includes(label) ? groups.filter((group) => group !== label) : [...groups, label];
}
