import { Refusal } from "@/lib/access/refusal";
import { ALL_FIELDS, type CallField, fieldInfo } from "@/lib/calls/fields";
import type { DecimalMark } from "./amounts";
import { detectDateOrder, detectDecimalMark } from "./conventions";
import type { DateOrder } from "./dates";
import { countHeadings, fieldOfHeading, matchColumns } from "./headings";
import { HEADER_SEARCH_ROWS } from "./limits";
import { columnLetters, excerpt, type Row, type Table } from "./table";

export type Column = { heading: string; field: CallField | null };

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
  /** Doubts about the file as a whole, for the report. */
  cautions: string[];
};

const FEWEST_HEADINGS = 2;

function findHeader(table: Table): { table: Table; header: Row | undefined; known: number } {
  const top = table.rows.slice(0, HEADER_SEARCH_ROWS);
  const counts = top.map(({ cells }) => countHeadings(cells));
  const known = Math.max(0, ...counts);
  return { table, header: top[counts.indexOf(known)], known };
}

/** Some programs end every row but the headings with a delimiter. Then the headings' width would fit none. */
function rowWidth(header: Row, body: Row[]): number {
  const width = header.width ?? header.cells.length;
  const padded = body[0]?.width ?? 0;
  const allPadded = body.every((row) => row.width === padded && row.cells.length <= width);
  return body.length > 1 && allPadded && padded > width ? padded : width;
}

function describeColumns(header: Row, body: Row[]): Column[] {
  const fields = matchColumns(header.cells);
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

function rivalColumnCautions(columns: Column[]): string[] {
  return columns.flatMap(({ heading, field }) => {
    const wanted = field ? null : fieldOfHeading(heading);
    const used = wanted && columns.find((column) => column.field === wanted);
    return wanted && used
      ? [
          `${fieldInfo(wanted).label} was read from the column "${used.heading}". Another, "${heading}", was ignored.`,
        ]
      : [];
  });
}

export function bodyRows(tables: Table[], plan: Pick<Plan, "sheet" | "headerLine">): Row[] {
  const table = tables.find(({ sheet }) => sheet === plan.sheet);
  return table?.rows.filter(({ line }) => line > plan.headerLine) ?? [];
}

/** Works out how to read the sheet, and the row of headings, that name the most fields. */
export function proposePlan(tables: Table[]): Plan {
  const filled = tables.filter(({ rows }) => rows.length > 0);
  const [best, ...others] = filled.map(findHeader).sort((a, b) => b.known - a.known);
  if (!best?.header) throw new Refusal("invalid", "The file is empty.");
  const { table, header, known } = best;
  if (known < FEWEST_HEADINGS) {
    throw new Refusal(
      "invalid",
      `The file has no header row: line ${table.rows[0]?.line} should name the columns, such as Call Date and Customer Name.`,
    );
  }

  const place = { sheet: table.sheet, headerLine: header.line };
  const body = bodyRows(tables, place);
  const columns = describeColumns(header, body);
  const dates = detectDateOrder(body, columns, table.sheet !== null);
  const callsAbove = table.rows.filter(
    ({ line, cells }) => line < header.line && cells.filter(Boolean).length >= known,
  );
  return {
    ...place,
    columns,
    width: rowWidth(header, body),
    dateOrder: dates.order,
    decimalMark: detectDecimalMark(body, columns),
    fillIns: {},
    cautions: [
      ...others
        .slice(0, 50)
        .map((other) => `The sheet "${excerpt(other.table.sheet ?? "")}" was not imported.`),
      ...callsAbove.map(({ line }) => `Line ${line} stands above the headings and was not read.`),
      ...rivalColumnCautions(columns),
      ...dates.cautions,
    ],
  };
}

/** Refuses a plan under which no row could be a call. */
export function checkPlan({ columns, fillIns, headerLine }: Plan): void {
  const missing = ALL_FIELDS.filter(
    (field) =>
      fieldInfo(field).required && !fillIns[field] && !columns.some((column) => column.field === field),
  );
  if (missing.length === 0) return;
  const labels = missing.map((field) => fieldInfo(field).label).join(", ");
  throw new Refusal("invalid", `The headings on line ${headerLine} have no column for: ${labels}.`);
}

export function ignoredColumns({ columns }: Plan): string[] {
  return columns.filter(({ heading, field }) => heading && !field).map(({ heading }) => heading);
}

export function headingOf({ columns }: Plan, field: CallField): string {
  return columns.find((column) => column.field === field)?.heading ?? fieldInfo(field).label;
}
