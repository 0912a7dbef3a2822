import { Phone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Business } from "@/lib/directory/business/business";
import { businessPhoneLink } from "@/lib/values/business-phone";

/** The frame of the pages that customers see. */
export function PublicPage({
  business,
  children,
}: {
  business: Business;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <header className="bg-bar text-bar-foreground">
        <div className="mx-auto flex min-h-12 max-w-xl items-center justify-between gap-4 px-4">
          <span className="wrap-anywhere py-1 font-semibold text-[15px] tracking-tight">
            {business.name ?? "Service centre"}
          </span>
          {business.phone && (
            <a
              href={businessPhoneLink(business.phone)}
              className="flex h-11 shrink-0 items-center gap-1.5 tabular-nums"
            >
              <Phone aria-hidden className="size-4" />
              {business.phone}
            </a>
          )}
        </div>
      </header>
      <main className="mx-auto flex max-w-xl flex-col gap-4 p-4 pb-10">{children}</main>
    </>
  );
}
