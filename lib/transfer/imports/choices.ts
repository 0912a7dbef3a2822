import type { CallField } from "@/lib/service/calls/fields";
import type { ColumnField } from "./reader/column-fields";
import type { DateOrder } from "./reader/dates";

/** What a person decided about a layout of file, over what the reader would have guessed. */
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
};

export type Remembered = { layout: string; choices: Choices; update: boolean };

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

/** The same for files with the same headings in any order, and for their rejected rows. */
export function layoutOf({ columns }: { columns: { heading: string }[] }): string {
  const named = columns.filter(
    ({ heading }) => heading && !heading.endsWith("(no heading)") && !heading.startsWith(REASON_HEADING),
  );
  // FNV-1a, which is short enough for a URL. Browsers offer their own hashes only over HTTPS.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(columnKeys(named).sort().join("\n"))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}
