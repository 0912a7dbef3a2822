import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";

const PAGES = {
  bills: ["Bills", "/admin/bills"],
  dues: ["Dues", "/admin/bills/dues"],
  month: ["Accountant's month", "/admin/bills/month"],
  setUp: ["Set-up", "/admin/bills/set-up"],
} as const;

export const SET_UP_PATH = PAGES.setUp[1];

/** Billing has one entry in the sidebar, and this leads to its other pages. */
export function BillsNav({ current }: { current: keyof typeof PAGES }): ReactElement {
  return (
    <nav aria-label="Billing" className="flex flex-wrap gap-x-4 border-b print:hidden">
      {Object.entries(PAGES).map(([page, [label, href]]) => (
        <Link
          key={page}
          href={href}
          aria-current={page === current ? "page" : undefined}
          className={cn(
            "-mb-px flex h-11 items-center border-b-2 font-medium text-sm md:h-9",
            page === current
              ? "border-primary"
              : "border-transparent text-muted-foreground hover:text-foreground",
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
