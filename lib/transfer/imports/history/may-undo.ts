import type { Actor } from "@/lib/platform/access/actor";
import { seesPartTwo } from "@/lib/service/calls/select-calls";
import { partTwoHeadings } from "../part-two";
import type { Plan } from "../reader/plan";

export type MadeBy = { actorRole: string; actorId: number | null; plan: unknown };

/** An undo erases calls and puts old values back, which a team leader may do only to his own import. */
export function whyNotUndo(actor: Actor, { actorRole, actorId, plan }: MadeBy): string | null {
  if (actor.role !== "teamLeader") return null;
  if (actorRole !== actor.role || actorId !== actor.id)
    return "Only an admin can undo someone else's import.";
  return !seesPartTwo(actor) && partTwoHeadings(plan as Plan).length > 0
    ? "This import set Part II figures, so undoing it takes the accounts duty."
    : null;
}
