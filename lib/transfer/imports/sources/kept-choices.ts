import { type Choices, columnKeys, withMatch } from "../choices";
import { matchColumns } from "../reader/headings";
import type { Source } from "./source";

/**
 * A source's choices, with each column of its last file held to its field, so that an added "Status" does not take
 * the place of "Case Status". Where a person gave a field its value or its column, a column that was ignored stays
 * ignored, though the reader may have learnt its heading since.
 */
export function keptChoices({ columns, choices }: Pick<Source, "columns" | "choices">): Choices {
  const settled = [...Object.keys(choices.fillIns ?? {}), ...Object.values(choices.matches ?? {})];
  const guesses = matchColumns(
    columns.map(({ heading }) => heading),
    [],
  );
  let kept = choices;
  for (const [index, key] of columnKeys(columns).entries()) {
    const [field, guess] = [columns[index]?.field ?? null, guesses[index]];
    if (field || (guess && settled.includes(guess))) kept = withMatch(kept, key, field);
  }
  return { ...choices, matches: kept.matches };
}
