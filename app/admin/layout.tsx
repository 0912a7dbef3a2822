import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactElement, ReactNode } from "react";
import { deskOf } from "@/components/client/desk";
import { WithBusiness } from "@/components/directory/business/with-business";
import { TeamLeaderFrame } from "@/components/directory/users/team-leader-frame";
import { LateWorkButton } from "@/components/field/late-work/late-work-button";
import { TopBarTools } from "@/components/service/top-bar/top-bar-tools";
import { AdminShell } from "@/components/shell/admin-shell";
import { requireAnyDuty } from "@/lib/web/session";

/** It only picks the shell. A layout does not run again between its pages, so each page checks who opens it. */
export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const actor = await requireAnyDuty();
  const tools = (
    <TopBarTools>
      <LateWorkButton />
    </TopBarTools>
  );
  if (actor.role === "teamLeader")
    return (
      <TeamLeaderFrame actor={actor} tools={tools}>
        {children}
      </TeamLeaderFrame>
    );
  return (
    <WithBusiness>
      <AdminShell desk={deskOf(actor)} name={actor.name} tools={tools}>
        <NuqsAdapter>{children}</NuqsAdapter>
      </AdminShell>
    </WithBusiness>
  );
}
