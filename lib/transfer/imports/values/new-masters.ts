import { outcomeByName, type StatusOutcome } from "@/lib/directory/masters/outcome";
import { nameKey } from "@/lib/directory/masters/spelling";
import { brandPaysByDefault } from "@/lib/directory/masters/warranty-names";
import type { Answers } from "../answers";
import { statusSense } from "./status-sense";
import { termFor } from "./vocabulary";

function answerFinder<Answer extends { name: string }>(
  answers: Answer[],
): (name: string) => Answer | undefined {
  const byName = new Map(answers.map((answer) => [nameKey(answer.name), answer]));
  return (name) => byName.get(nameKey(name));
}

/** Makes the function that gives a new status's outcome: as answered, or else as its name suggests. */
export function outcomesFrom(answers: Answers["closes"]): (status: string) => StatusOutcome {
  const answerFor = answerFinder(answers);
  return (status) => {
    const { outcome, closes } = answerFor(status) ?? {};
    const sense = statusSense(status);
    return outcome ?? outcomeByName(status, closes ?? (sense === "finished" || sense === "cancelled"));
  };
}

/** The same for whether the brand pays for a new warranty type. */
export function brandPaysFrom(answers: Answers["brandPays"]): (warranty: string) => boolean {
  const answerFor = answerFinder(answers);
  return (warranty) =>
    answerFor(warranty)?.pays ?? brandPaysByDefault(termFor("warranty", warranty)?.name ?? warranty);
}
