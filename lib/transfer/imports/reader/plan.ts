import { Refusal } from "@/lib/platform/access/refusal";
import { ALL_FIELDS, type CallField, fieldInfo } from "@/lib/service/calls/fields";
import { type Choices, columnKeys, REASON_HEADING } from "../choices";
import type { DecimalMark } from "./amounts";
import { closingNoteCautions, hiddenRowCautions, rivalColumnCautions } from "./cautions";
import type { Style } from "./cells";
import { type ColumnField, holdsDates, takesSeveralColumns } from "./column-fields";
import { detectDateOrder, detectDecimalMark } from "./conventions";
import { type DateOrder, numericDate, provenOrder } from "./dates";
import { closingNotes, isCallRow } from "./footers";
import { FEWEST_HEADINGS, rankSheets } from "./header";
import { isExportHeader, matchColumns } from "./headings";
import { mergedAmountCautions } from "./merged-amounts";
import { checkSheet, notImported } from "./sheet-faults";
import { columnLetters, excerpt, type Row, type Table } from "./table";

export type Column = { heading: string; field: ColumnField | null };

/** Every decision about how to read a file, as plain data that can be shown, changed and kept. */
export type Plan = {
  sheet: string | null;
  headerLine: number;
  columns: Column[];
  /** How many cells a whole row of a text file has. */
  width: number;
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  /** Values for fields that a row leaves empty or the file lacks. */
  fillIns: Partial<Record<CallField, string>>;
  /** How many rows are hidden in the sheet, whether or not they are left out. */
  hiddenRows: number;
  /** Doubts about the file as a whole, for the report. */
  cautions: string[];
  /** What is remembered for the next file with these headings. */
  choices?: Choices;
};

const MOST_SHEETS = 50;

/** The sheets that could be imported, the likeliest first. */
export function sheetLayouts(tables: Table[]): Pick<Plan, "sheet" | "columns">[] {
  return rankSheets(tables)
    .slice(0, MOST_SHEETS)
    .flatMap(({ table, header }) =>
      header ? { sheet: table.sheet, columns: describeColumns(header, []) } : [],
    );
}

export function rematch(columns: Column[], matches: Choices["matches"] = {}): Column[] {
  const chosen = columnKeys(columns).map((key) => matches[key]);
  return columns.map(({ heading, field }, index) => {
    const choice = chosen[index];
    if (choice !== undefined) return { heading, field: choice };
    return { heading, field: chosen.includes(field) && !takesSeveralColumns(field) ? null : field };
  });
}

/** A few rejected rows may not prove how their file was written, so their reason column's heading says. */
export function reasonHeading({ dateOrder, decimalMark }: Plan): string {
  const order = dateOrder === "dayFirst" ? "day first" : "month first";
  return `${REASON_HEADING} (dates are ${order}${decimalMark === "," ? ", decimal comma" : ""})`;
}

/** Some programs end every row but the headings with a delimiter. Then the headings' width would fit none. */
function rowWidth(header: Row, body: Row[]): number {
  const width = header.width ?? header.cells.length;
  const padded = body[0]?.width ?? 0;
  const allPadded = body.every((row) => row.width === padded && row.cells.length <= width);
  return body.length > 1 && allPadded && padded > width ? padded : width;
}

function describeColumns(header: Row, body: Row[]): Column[] {
  const top = body.slice(0, 20);
  const fields = matchColumns(
    header.cells,
    header.cells.map((_, index) => top.find(({ cells }) => cells[index]?.trim())?.cells[index] ?? ""),
  );
  const filled = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const length = Math.max(header.cells.length, Math.min(filled, header.width ?? filled));
  return Array.from({ length }, (_, index) => {
    const heading = excerpt(header.cells[index] ?? "");
    const unnamed = heading === "" && body.some(({ cells }) => cells[index]?.trim());
    return {
      heading: unnamed ? `Column ${columnLetters(index)} (no heading)` : heading,
      field: fields[index] ?? null,
    };
  });
}

function provesOrder(body: Row[], columns: Column[], order: DateOrder): boolean {
  return columns.some(
    ({ field }, index) =>
      field &&
      holdsDates(field) &&
      body.some(({ cells }) => {
        const date = numericDate(cells[index]?.trim() ?? "");
        return date && provenOrder(date) === order;
      }),
  );
}

export function bodyRows(tables: Table[], plan: Pick<Plan, "sheet" | "headerLine" | "choices">): Row[] {
  const rows = tables.find(({ sheet }) => sheet === plan.sheet)?.rows ?? [];
  const body = rows.filter(
    ({ line, hidden }) => line > plan.headerLine && !(hidden && plan.choices?.skipHidden),
  );
  const headings = rows.find(({ line }) => line === plan.headerLine)?.cells ?? [];
  if (!headings.at(-1)?.startsWith(REASON_HEADING)) return body;
  // Among rejected rows, one that runs past the reason column still has its slipped cells.
  return body.map((row) => (row.cells.length > headings.length ? { width: row.cells.length, ...row } : row));
}

/** Works out how to read a file. A person's choices beat its guesses, but not a date order that the dates prove. */
export function proposePlan(tables: Table[], choices: Choices = {}): Plan {
  const ranked = rankSheets(tables);
  const best = ranked.find(({ table }) => table.sheet === choices.sheet) ?? ranked[0];
  if (!best) throw new Refusal("invalid", "The file is empty.");
  const others = choices.sheet === best.table.sheet ? [] : ranked.filter((other) => other !== best);
  const { table, header, known } = best;
  checkSheet(table);
  if (!header) {
    throw new Refusal(
      "invalid",
      `The file has no header row: line ${table.rows[0]?.line} should name the columns, such as Call Date and Customer Name.`,
    );
  }

  const place = { sheet: table.sheet, headerLine: header.line };
  const body = bodyRows(tables, { ...place, choices });
  const columns = rematch(describeColumns(header, body), choices.matches);
  const dates = detectDateOrder(body, columns, table.sheet !== null);
  const notes = header.cells.findLast((cell) => cell.startsWith(REASON_HEADING)) ?? "";
  const notedOrder = (["day", "month"] as const).find((part) => notes.includes(`${part} first`));
  const unprovenOrder = notedOrder ? (`${notedOrder}First` as const) : (choices.dateOrder ?? dates.order);
  const callsAbove = table.rows.filter(
    ({ line, cells }) =>
      line < header.line &&
      cells.filter(Boolean).length >= (known < FEWEST_HEADINGS ? header.cells.length : known),
  );
  const hiddenRows = table.rows.filter(
    (row) => row.hidden && row.line > header.line && isCallRow(row, { columns }),
  ).length;
  return {
    ...place,
    columns,
    width: rowWidth(header, body),
    dateOrder:
      unprovenOrder === dates.order || provesOrder(body, columns, dates.order) ? dates.order : unprovenOrder,
    decimalMark: notes.includes("decimal comma") ? "," : detectDecimalMark(body, columns),
    fillIns: choices.fillIns ?? {},
    hiddenRows,
    choices,
    cautions: [
      ...others.slice(0, MOST_SHEETS).map((other) => notImported(other.table)),
      ...callsAbove.map(({ line }) => `Line ${line} stands above the headings and was not read.`),
      ...closingNoteCautions(closingNotes(body, columns)),
      ...hiddenRowCautions(hiddenRows, choices),
      ...rivalColumnCautions(columns, choices.matches),
      ...mergedAmountCautions(body, columns),
      ...dates.cautions,
    ],
  };
}

export function styleOf({ columns, dateOrder, decimalMark }: Plan): Style {
  return { dateOrder, decimalMark, isExport: isExportHeader(columns.map(({ heading }) => heading)) };
}

export function missingFields({ columns, fillIns }: Plan): CallField[] {
  return ALL_FIELDS.filter(
    (field) =>
      fieldInfo(field).required && !fillIns[field] && !columns.some((column) => column.field === field),
  );
}

/** Refuses a plan under which no row could be a call. */
export function checkPlan(plan: Plan): void {
  const missing = missingFields(plan);
  if (missing.length === 0) return;
  const labels = missing.map((field) => fieldInfo(field).label).join(", ");
  throw new Refusal("invalid", `The headings on line ${plan.headerLine} have no column for: ${labels}.`);
}

export function ignoredColumns({ columns }: Plan): string[] {
  return columns
    .filter(({ heading, field }) => heading && !field && !heading.startsWith(REASON_HEADING))
    .map(({ heading }) => heading);
}

export function headingOf({ columns }: Plan, field: CallField): string {
  return columns.find((column) => column.field === field)?.heading ?? fieldInfo(field).label;
}
