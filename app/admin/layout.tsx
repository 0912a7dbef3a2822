import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactElement, ReactNode } from "react";
import { WithBusiness } from "@/components/directory/business/with-business";
import { AdminShell } from "@/components/shell/admin-shell";
import { requireActor } from "@/lib/web/session";

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const actor = await requireActor("admin");
  return (
    <WithBusiness>
      <AdminShell name={actor.name}>
        <NuqsAdapter>{children}</NuqsAdapter>
      </AdminShell>
    </WithBusiness>
  );
}
