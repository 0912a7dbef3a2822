import { outcomeByName, type StatusOutcome } from "@/lib/directory/masters/outcome";
import { nameKey } from "@/lib/directory/masters/spelling";
import type { StatusAnswer } from "./report";

/** Makes the function that gives a new status's outcome: as answered, or else as its name suggests. */
export function outcomesFrom(answers: StatusAnswer[]): (status: string) => StatusOutcome {
  const byName = new Map(answers.map((answer) => [nameKey(answer.name), answer]));
  return (status) => {
    const answer = byName.get(nameKey(status));
    return answer?.outcome ?? outcomeByName(status, answer?.closes);
  };
}
