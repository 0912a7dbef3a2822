import { redirect } from "next/navigation";
import type { SignedIn } from "@/lib/platform/access/actor";
import { requireActor } from "./session";

export type TeamLeaderParams = Promise<{ teamLeaderId: string }>;

/** The id in the address must be the team leader's own. With another, they are sent back to their dashboard. */
export async function requireOwnDesk(params: TeamLeaderParams): Promise<SignedIn> {
  const actor = await requireActor("teamLeader");
  if ((await params).teamLeaderId !== String(actor.id)) redirect("/");
  return actor;
}
