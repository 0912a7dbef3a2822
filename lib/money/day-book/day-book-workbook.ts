import type { CellKind, CellValue } from "@/lib/platform/sheets/cells";
import { workbookChunks } from "@/lib/platform/sheets/workbook";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { type DayBook, DRAWER_LABELS, ENTRY_LABELS, type Entry, SUM_HEADINGS } from "./day-book";

type Row = Record<string, CellValue | undefined>;

const DETAILS = {
  day: "Day",
  what: "Entry",
  person: "Person",
  callNumber: "Call Number",
  customerName: "Customer Name",
  how: "Method",
  reference: "Reference",
  note: "Note",
  enteredBy: "Entered by",
};

function entryRow(entry: Entry): Row {
  const { kind, method, amount } = entry;
  const isHandIn = ["handIn", "handInReversal", "noted"].includes(kind);
  const sums = isHandIn
    ? { handedIn: amount }
    : kind !== "commission" && { [method]: amount, collected: amount };
  return { ...entry, what: ENTRY_LABELS[kind], how: METHOD_NAMES[method], ...sums };
}

/** One sheet: the entries and their total, then the same sums by person, then the drawer. */
export function dayBookWorkbook({ entries, people, total, drawer }: DayBook): AsyncGenerator<Uint8Array> {
  async function* pieces(): AsyncGenerator<Row[]> {
    yield [...entries.map(entryRow), { what: "TOTAL", ...total }, {}];
    yield [...people.map((sums) => ({ what: "By person", ...sums })), {}];
    const parts = Object.entries(DRAWER_LABELS) as [keyof typeof drawer, string][];
    yield parts.map(([part, what]) => ({ what, drawer: drawer[part] }));
    yield [{ what: "Cash that should be in the drawer", drawer: total.drawer }];
  }
  const kindOf = (key: string): CellKind => (key in SUM_HEADINGS ? "money" : key === "day" ? "day" : "text");
  return workbookChunks<Row>({
    name: "Day book",
    columns: Object.entries({ ...DETAILS, ...SUM_HEADINGS }).map(([key, heading]) => ({
      heading,
      kind: kindOf(key),
      width: key === "what" ? 32 : kindOf(key) === "text" ? 20 : 15,
      value: (row) => row[key] ?? null,
    })),
    pieces: pieces(),
  });
}
