import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactElement, ReactNode } from "react";
import { deskOf } from "@/components/client/desk";
import { WithBusiness } from "@/components/directory/business/with-business";
import { TeamLeaderShell } from "@/components/shell/team-leader-shell";
import { getUser } from "@/lib/directory/accounts/list-users";
import type { SignedIn } from "@/lib/platform/access/actor";

type Props = { actor: SignedIn; tools: ReactNode; children: ReactNode };

/** Surrounds a team leader's own pages, and those under /admin that his duties open. */
export async function TeamLeaderFrame({ actor, tools, children }: Props): Promise<ReactElement> {
  const { name, designation } = await getUser(actor, { role: "teamLeader", id: actor.id });
  return (
    <WithBusiness>
      <TeamLeaderShell
        desk={deskOf(actor)}
        profile={{ name, designation: designation ?? "Team Leader" }}
        tools={tools}
      >
        <NuqsAdapter>{children}</NuqsAdapter>
      </TeamLeaderShell>
    </WithBusiness>
  );
}
