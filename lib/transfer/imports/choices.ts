import type { CallField } from "@/lib/service/calls/fields";
import { type ColumnField, takesSeveralColumns } from "./reader/column-fields";
import type { DateOrder } from "./reader/dates";

/** What the numbers in an Actual Receive column are. With `either`, one up to what was collected is an amount. */
export const ACTUAL_HOLDS = ["amount", "code", "either"] as const;
export type ActualHolds = (typeof ACTUAL_HOLDS)[number];

export const ACTUAL_HOLDS_NAMES: Record<ActualHolds, string> = {
  amount: "Amounts received",
  code: "Closure codes",
  either: "Some of each",
};

/** What a person decided about a source's files, over what the reader would have guessed. */
export type Choices = {
  sheet?: string;
  /** Keyed by `columnKeys`. Null ignores the column. */
  matches?: Record<string, ColumnField | null>;
  fillIns?: Partial<Record<CallField, string>>;
  /** For a file whose dates do not prove their order. */
  dateOrder?: DateOrder;
  skipHidden?: boolean;
  /** The answer to where the call number is, for a file that has none. */
  noCallNumber?: boolean;
  /** Whether the preview starts by updating known calls. */
  update?: boolean;
  actualHolds?: ActualHolds;
};

/** What to do with known call numbers, and which newer work the file may undo. */
export type Mode = { update: boolean; reopen: boolean; overwrite: boolean };

export const ADD_ONLY: Mode = { update: false, reopen: false, overwrite: false };

export const FILL_IN_FIELDS = ["brandId", "productId", "warrantyId", "serviceTypeId", "jobStatusId"] as const;

/** Heads the last column of a file of rejected rows. */
export const REASON_HEADING = "Why Rejected";

/** Names each column by its heading, and by its turn among columns that share one. */
export function columnKeys(columns: { heading: string }[]): string[] {
  const names = columns.map(({ heading }) => heading.toLowerCase().replace(/\s+/g, " "));
  return names.map(
    (name, index) => `${names.slice(0, index).filter((other) => other === name).length}:${name}`,
  );
}

export function withFillIn(choices: Choices, field: ColumnField | null, value: string | null): Choices {
  const others = Object.entries(choices.fillIns ?? {}).filter(([other]) => other !== field);
  return { ...choices, fillIns: Object.fromEntries(value ? [...others, [field, value]] : others) };
}

/** The field leaves any fill-in value that it had, and any other column unless it takes several. */
export function withMatch(choices: Choices, key: string, field: ColumnField | null): Choices {
  const others = Object.entries(choices.matches ?? {}).map(([other, had]) => [
    other,
    had === field && !takesSeveralColumns(field) ? null : had,
  ]);
  return { ...withFillIn(choices, field, null), matches: { ...Object.fromEntries(others), [key]: field } };
}
