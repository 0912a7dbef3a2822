import { ALL_FIELDS, type CallField, fieldInfo } from "@/lib/service/calls/fields";
import { amountReceived, tatUntilFinished, tatUntilNow, totalAmount } from "@/lib/service/calls/formulas";
import { futureDateErrors } from "@/lib/service/calls/rules";
import { cleanText, LONG_TEXT, REQUIRED, textFault } from "@/lib/values/text";
import { type Clock, readCell, readEngineerMobile } from "./cells";
import { COLUMN_FIELDS, type ColumnField, ENGINEER_MOBILE } from "./column-fields";
import { fieldTexts } from "./field-texts";
import { headingOf, type Plan, styleOf } from "./plan";
import { excerpt, type Row } from "./table";

export type Rejection = { line: number; column: string; value: string; reason: string };

/** Days, money and phones as they are stored; masters by name. */
export type RowValues = Record<ColumnField, string | null>;

export type ReadRow = { line: number } & (
  | { values: RowValues; warnings: string[] }
  | { rejection: Rejection }
);

type Faults = Partial<Record<CallField, string>>;

/** What the phone columns hold beyond the call's own numbers. */
type Asides = { otherNumbers: string[]; notes: string[] };

const TOTAL_LABEL = /^(grand|sub|page)?[ -]?totals?\b/i;

/** False for a TOTAL row, and for headings repeated further down. A customer called Total has a date or a phone. */
export function isCallRow({ cells }: Row, { columns }: Plan): boolean {
  if (columns.every(({ field, heading }, index) => !field || cells[index]?.trim() === heading)) return false;
  if (!cells.some((cell) => TOTAL_LABEL.test(cell.trim()))) return true;
  // A sum under every column of numbers gives a TOTAL row a phone.
  const hasWords = cells.some((cell) => /\p{L}{2}/u.test(cell) && !TOTAL_LABEL.test(cell.trim()));
  return columns.some(({ field }, index) => {
    const cell = cells[index]?.trim() ?? "";
    return (
      (field === "callDate" || (field === "contactNumber" && hasWords)) &&
      /\d{4}|\d[-/.]\w+[-/.]\d/.test(cell) &&
      !TOTAL_LABEL.test(cell)
    );
  });
}

/** One unquoted comma moves every later cell into the wrong column. */
function slippedCells({ line, cells, width }: Row, plan: Plan): Rejection | null {
  if (width === undefined || (width <= plan.width && cells.length <= plan.columns.length)) return null;
  const reason = `Has ${width} cells, more than the headings. A cell that holds a comma must be in quotes`;
  return { line, column: "Whole row", value: excerpt(cells.join(", ")), reason };
}

function shapeWarnings({ cells, width }: Row, plan: Plan): string[] {
  if (width === undefined) return [];
  const warnings: string[] = [];
  if (plan.columns.some(({ field }, index) => field && index >= width)) {
    warnings.push("the row has fewer cells than the headings, and may have been cut short.");
  }
  const holdsRows = (cell: string): boolean =>
    cell.includes("\n") && /\d{10}/.test(cell) && cell.split(/[,;\t|]/).length >= plan.width;
  if (cells.some(holdsRows))
    warnings.push("a cell seems to hold the lines below it. Look for a stray quote.");
  return warnings;
}

function totalWarnings(values: RowValues): string[] {
  const formulas = { totalAmount, amountReceived };
  return (["totalAmount", "amountReceived"] as const).flatMap((field) => {
    const written = values[field];
    if (written === null) return [];
    const worked = formulas[field](values);
    if (written === (worked ?? "0.00")) return [];
    const stored =
      worked === null
        ? "its terms are empty, so it was left empty"
        : `its terms give ${worked}, which was kept`;
    return [`${fieldInfo(field).label} is ${written} in the file, but ${stored}.`];
  });
}

function countedTat({ callDate, gdDate }: RowValues, { today }: Clock): string | null {
  return callDate && String(gdDate ? tatUntilFinished(callDate, gdDate) : tatUntilNow(callDate, today));
}

function addToRemarks(values: RowValues, faults: Faults, { otherNumbers, notes }: Asides): void {
  const others = otherNumbers.length > 0 ? [`Other number: ${[...new Set(otherNumbers)].join(", ")}`] : [];
  if (notes.length + others.length === 0) return;
  values.remarks = [values.remarks ?? "", ...notes, ...others].join("\n").trim();
  const fault = textFault(values.remarks, LONG_TEXT);
  if (fault) faults.remarks = fault;
}

/** Makes the function that reads a row into a call's values, or into the reason that it cannot be one. */
export function rowReader(plan: Plan, clock: Clock): (row: Row) => ReadRow {
  const places = new Map(plan.columns.map(({ field }, index) => [field, index]));
  const present = ALL_FIELDS.filter(
    (field) => places.has(field) || plan.fillIns[field] || fieldInfo(field).required,
  );
  const style = styleOf(plan);
  const noValues = Object.fromEntries(COLUMN_FIELDS.map((field) => [field, null])) as RowValues;

  const writtenIn = fieldTexts(plan);

  function textOf(row: Row, field: CallField): string {
    return writtenIn(row, field) || (plan.fillIns[field] ?? "");
  }

  const mobilePlace = places.get(ENGINEER_MOBILE);

  function readEngineer({ cells }: Row, values: RowValues): void {
    const written = mobilePlace === undefined ? "" : cleanText(cells[mobilePlace] ?? "");
    if (written === "" || written === "0") return;
    values.engineerMobile = readEngineerMobile(written);
    if (values.engineerId !== null) return;
    // Where no name is given, the mobile stands for one in the look-up and in its warnings.
    const asName = readCell(written, "engineerId", style, clock);
    if ("value" in asName) values.engineerId = asName.value;
  }

  /** The first stands in for an empty mobile. The rest go to Remarks, even those that are no ten-digit number. */
  function readAlternates(
    row: Row,
    values: RowValues,
    faults: Faults,
    asides: Asides,
    warnings: string[],
  ): void {
    const written = writtenIn(row, "alternateNumber");
    if (written === "") return;
    for (const text of written.split("\n")) {
      const reading = readCell(text.trim(), "contactNumber", style, clock);
      if ("fault" in reading) {
        asides.otherNumbers.push(text.trim());
        continue;
      }
      if (!reading.value) continue;
      if (faults.contactNumber === REQUIRED) {
        delete faults.contactNumber;
        values.contactNumber = reading.value;
        warnings.push("Contact Number is empty, so the alternate number was used.");
      }
      const numbers = [reading.value, ...(reading.otherNumbers ?? [])];
      const isNew = (phone: string): boolean =>
        phone !== values.contactNumber && phone !== values.whatsappNumber;
      asides.otherNumbers.push(...(reading.note ? [text.trim()] : numbers.filter(isNew)));
    }
  }

  /** Names every fault, so that the row need be corrected only once. */
  function rejectionOf(row: Row, faults: Faults): Rejection | null {
    const [first, ...others] = Object.keys(faults) as CallField[];
    if (!first) return null;
    const reasons = [
      faults[first],
      ...others.map((field) => `also ${headingOf(plan, field)}: ${faults[field]}`),
    ];
    return {
      line: row.line,
      column: headingOf(plan, first),
      value: excerpt(textOf(row, first)),
      reason: reasons.join("; "),
    };
  }

  return (row) => {
    const { line } = row;
    const values = { ...noValues };
    const warnings = shapeWarnings(row, plan);
    const faults: Faults = {};
    const asides: Asides = { otherNumbers: [], notes: [] };
    for (const field of present) {
      const verbatim = row.verbatim?.includes(places.get(field) ?? -1);
      const reading = readCell(textOf(row, field), field, style, clock, verbatim);
      if ("fault" in reading) {
        faults[field] = reading.fault;
        continue;
      }
      values[field] = reading.value;
      if (reading.value === null && fieldInfo(field).required) faults[field] = REQUIRED;
      if (reading.warning) warnings.push(reading.warning);
      if (reading.otherNumbers) asides.otherNumbers.push(...reading.otherNumbers);
      if (reading.note) asides.notes.push(reading.note);
    }
    readAlternates(row, values, faults, asides, warnings);
    addToRemarks(values, faults, asides);

    const rejection =
      slippedCells(row, plan) ?? rejectionOf(row, { ...faults, ...futureDateErrors(values, clock.today) });
    if (rejection) return { line, rejection };
    readEngineer(row, values);
    values.tat ??= countedTat(values, clock);
    return { line, values, warnings: [...warnings, ...totalWarnings(values)] };
  };
}
