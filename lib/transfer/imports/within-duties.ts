import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { Refusal } from "@/lib/platform/access/refusal";
import { seesPartTwo } from "@/lib/service/calls/select-calls";
import type { Answers } from "./answers";
import { partTwoHeadings } from "./part-two";
import type { Plan } from "./reader/plan";

export function checkMaySayActual(actor: Actor): void {
  if (!hasDuty(actor, "cash")) {
    throw new Refusal("forbidden", "Saying whether Actual Receive holds amounts takes the cash duty.");
  }
}

/** The imports duty brings calls in. What the file means for money is for the other duties to say. */
export function checkWithinDuties(
  actor: Actor,
  plan: Plan,
  { settled, brandPays, actualHolds }: Answers,
): void {
  if (!seesPartTwo(actor) && partTwoHeadings(plan).length > 0) {
    throw new Refusal(
      "forbidden",
      "You no longer have the accounts duty. Reload the page, then choose the file again.",
    );
  }
  if (settled && !hasDuty(actor, "cash")) {
    throw new Refusal("forbidden", "Saying that cash is settled takes the cash duty.");
  }
  if ((actualHolds ?? "code") !== "code") checkMaySayActual(actor);
  if (brandPays.length > 0 && !hasDuty(actor, "accounts")) {
    throw new Refusal("forbidden", "Saying whether a brand pays takes the accounts duty.");
  }
}
