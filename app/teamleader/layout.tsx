import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactElement, ReactNode } from "react";
import { WithBusiness } from "@/components/directory/business/with-business";
import { TeamLeaderShell } from "@/components/shell/team-leader-shell";
import { getUser } from "@/lib/directory/accounts/list-users";
import { requireActor } from "@/lib/web/session";

export default async function TeamLeaderLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const actor = await requireActor("teamLeader");
  const { name, designation } = await getUser(actor, { role: "teamLeader", id: actor.id });
  return (
    <WithBusiness>
      <TeamLeaderShell id={actor.id} profile={{ name, designation: designation ?? "Team Leader" }}>
        <NuqsAdapter>{children}</NuqsAdapter>
      </TeamLeaderShell>
    </WithBusiness>
  );
}
