import { type Choices, columnKeys } from "../choices";
import { matchColumns } from "./headings";
import type { Column } from "./plan";

/**
 * Remembered choices, for a reader that may have learnt headings since. Where a person gave a field its value or its
 * column, a column that was ignored then stays ignored: "Company" must not replace the brand that they chose.
 */
export function keptChoices({ columns, choices }: { columns: Column[]; choices: Choices }): Choices {
  const settled = [...Object.keys(choices.fillIns ?? {}), ...Object.values(choices.matches ?? {})];
  const guesses = matchColumns(
    columns.map(({ heading }) => heading),
    [],
  );
  const ignored = columnKeys(columns).filter((_, index) => {
    const guess = guesses[index];
    return guess && columns[index]?.field === null && settled.includes(guess);
  });
  if (ignored.length === 0) return choices;
  return {
    ...choices,
    matches: { ...Object.fromEntries(ignored.map((key) => [key, null])), ...choices.matches },
  };
}
