import type { ReactElement, ReactNode } from "react";
import { TeamLeaderFrame } from "@/components/directory/users/team-leader-frame";
import { LateWorkButton } from "@/components/field/late-work/late-work-button";
import { TopBarTools } from "@/components/service/top-bar/top-bar-tools";
import { requireActor } from "@/lib/web/session";

export default async function TeamLeaderLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  return (
    <TeamLeaderFrame
      actor={await requireActor("teamLeader")}
      tools={
        <TopBarTools>
          <LateWorkButton />
        </TopBarTools>
      }
    >
      {children}
    </TeamLeaderFrame>
  );
}
