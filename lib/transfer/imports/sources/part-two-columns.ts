import { type Choices, columnKeys, withMatch } from "../choices";
import { fillsPartTwo } from "../part-two";
import type { ColumnField } from "../reader/column-fields";
import { matchColumns } from "../reader/headings";
import { rematch } from "../reader/plan";
import type { Source } from "./source";

// A source reads everyone's files, so only accounts decides which of its columns are Part II. Otherwise
// Service Charge could be pointed at Remarks, or any column at Commission IW, ready for an admin's next import.

type Reading = Pick<Source, "columns" | "choices">;
type Placed = { key: string; field: ColumnField | null; guess: ColumnField | null };

function placed({ columns }: Pick<Source, "columns">): Placed[] {
  const guesses = matchColumns(
    columns.map(({ heading }) => heading),
    [],
  );
  return columnKeys(columns).map((key, index) => ({
    key,
    field: columns[index]?.field ?? null,
    guess: guesses[index] ?? null,
  }));
}

const concernsPartTwo = ({ field, guess }: Placed): boolean => fillsPartTwo(field) || fillsPartTwo(guess);

/** The keys of the columns that fill Part II, or whose headings say that they would. */
export function partTwoKeys(source: Pick<Source, "columns">): string[] {
  return placed(source)
    .filter(concernsPartTwo)
    .map(({ key }) => key);
}

/** Whether forgetting the source would change how Part II is read. */
export function overrulesPartTwo(source: Source): boolean {
  return placed(source).some((column) => concernsPartTwo(column) && column.field !== column.guess);
}

/** Headings are judged alone here, because a choice may be about a column that the latest file lacks. */
function isAboutPartTwo([key, field]: [string, ColumnField | null]): boolean {
  return fillsPartTwo(field) || fillsPartTwo(matchColumns([key.replace(/^\d+:/, "")], [])[0]);
}

/** How a file was read, but with Part II as the source had it before, or else as the headings suggest. */
export function keepingPartTwo({ columns, choices }: Reading, before: Source | undefined): Reading {
  const others = Object.entries(choices.matches ?? {}).filter((match) => !isAboutPartTwo(match));
  const earlier = [
    ...Object.entries(before?.choices.matches ?? {}).filter(isAboutPartTwo),
    ...(before ? placed(before) : []).filter(concernsPartTwo).map(({ key, field }) => [key, field] as const),
  ];
  let kept: Choices = { ...choices, matches: Object.fromEntries(others) };
  for (const [key, field] of earlier) kept = withMatch(kept, key, field);
  const suggested = placed({ columns }).map((column, index) => ({
    heading: columns[index]?.heading ?? "",
    field: concernsPartTwo(column) ? column.guess : column.field,
  }));
  return { columns: rematch(suggested, kept.matches), choices: kept };
}
