import { COLUMN_FIELDS, type ColumnField, columnInfo } from "./column-fields";
import { REGION_PARTS, STREET_PARTS, SYNONYMS } from "./synonyms";

/** Ignores case, spaces, punctuation, and a hint such as `(Rs.)` or `(dd/mm/yyyy)`. */
function headingKey(heading: string): string {
  return heading
    .slice(0, 100)
    .toLowerCase()
    .replace(/\((rs\.?|inr|₹|ist|[dmy/.-]{6,}( [hms:]+)?)\)/, "")
    .replace(/[^\p{L}\p{N}#]/gu, "")
    .replace(/(number|num|#)(?=\d?$)/, "no")
    .replace(/date(and)?time$/, "date");
}

/** A match with a rank competes for its field. A part of an address has none, and joins. */
type Match = { field: ColumnField; rank?: number; isRegion?: true };

function entries(names: string | undefined, match: (index: number) => Match): [string, Match][] {
  return names?.split(/,\s+/).map((name, index) => [headingKey(name), match(index)]) ?? [];
}

// Later entries win, so a name that a list repeats is put back at its best rank.
const KNOWN_HEADINGS = new Map<string, Match>([
  ...entries(STREET_PARTS, () => ({ field: "address" })),
  ...entries(REGION_PARTS, () => ({ field: "address", isRegion: true })),
  ...COLUMN_FIELDS.flatMap((field) => {
    const { label, apiName } = columnInfo(field);
    const ownNames = field.endsWith("Id") ? [label, apiName] : [field, label, apiName];
    return [
      ...entries(SYNONYMS[field], (index) => ({ field, rank: index + 1 })).reverse(),
      ...entries(ownNames.join(", "), () => ({ field, rank: 0 })),
    ];
  }),
]);

/** Null for a heading that says too little without its neighbours and its cells. */
export function fieldOfHeading(heading: string): ColumnField | null {
  const key = headingKey(heading);
  const match = key === "srno" ? undefined : KNOWN_HEADINGS.get(key);
  return match && !match.isRegion ? match.field : null;
}

export function countHeadings(cells: string[]): number {
  return new Set(cells.map(fieldOfHeading).filter(Boolean)).size;
}

/** What every export since the first release has. Never add to it, or older exports would read as a portal's. */
const EXPORT_HEADINGS = `Call Date, Visit Date, Call Number, Brand Name, Customer Name, Address, Route,
  Contact Number, WhatsApp Number, Engineer, Product Name, Warranty Terms, TAT, Service Type, Remarks, Parts,
  Job Status, Model Number, IDU Serial No, ODU Serial No, Actual Receive, Date of Purchase, Follow-up Date, GD Date,
  Receive from Engineer, Commission OW, Amount Received, Service Charge, Incentive, NPS, Approval, Advance,
  Commission IW, Total Amount, Part Amount, Commission Date`.split(/,\s+/);

/** Whether these are the headings of Callbook's own export, whose text is what someone stored. */
export function isExportHeader(cells: string[]): boolean {
  return EXPORT_HEADINGS.every((heading) => cells.includes(heading));
}

/** Whether this column numbers the rows, under a heading that could also mean a call's or a unit's number. */
function numbersRows(heading: string, index: number, firstCell = ""): boolean {
  const key = headingKey(heading);
  if (key === "serialno") return index === 0;
  // A service request's number is long, and a row's is short. Taken for one, "Sr. No." would make duplicates.
  return key === "srno" && (/^\s*sr\./i.test(heading) || !/\d{6}|[a-z].*\d/i.test(firstCell));
}

/**
 * The field that each column fills. Where several could fill one, the closest name wins, then the leftmost.
 * The parts of an address all fill it, and so do all alternate numbers.
 */
export function matchColumns(headings: string[], firstCells: string[]): (ColumnField | null)[] {
  const matches = headings.map((heading, index) =>
    numbersRows(heading, index, firstCells[index]) ? undefined : KNOWN_HEADINGS.get(headingKey(heading)),
  );
  const hasStreet = matches.some((match) => match?.field === "address" && !match.isRegion);
  const hasParts = matches.some((match) => match?.field === "parts");
  return matches.map((match, index) => {
    if (!match || (match.isRegion && !hasStreet) || (match.field === "partQuantity" && !hasParts))
      return null;
    const { field, rank } = match;
    if (rank === undefined || field === "alternateNumber") return field;
    const beaten = matches.some(
      (other, at) =>
        other?.field === field &&
        other.rank !== undefined &&
        (other.rank < rank || (other.rank === rank && at < index)),
    );
    return beaten ? null : field;
  });
}
