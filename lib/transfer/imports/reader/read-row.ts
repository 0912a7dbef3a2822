import { ALL_FIELDS, type CallField, fieldInfo } from "@/lib/service/calls/fields";
import { amountReceived, tatUntilFinished, tatUntilNow, totalAmount } from "@/lib/service/calls/formulas";
import { futureDateErrors } from "@/lib/service/calls/rules";
import { LONG_TEXT, REQUIRED, SHORT_TEXT, textFault } from "@/lib/values/text";
import { readAlternates } from "./alternates";
import { type Clock, PLACEHOLDER, type Reading, readCell, readLoosePhones } from "./cells";
import { ACTUAL_KIND, COLUMN_FIELDS, type ColumnField, ENGINEER_MOBILE } from "./column-fields";
import { fieldTexts } from "./field-texts";
import { readParts } from "./join-parts";
import type { CallRow } from "./part-rows";
import { headingOf, type Plan, styleOf } from "./plan";
import { excerpt, type Row } from "./table";

export type Rejection = { line: number; column: string; value: string; reason: string };

/** Days, money and phones as they are stored; masters by name. */
export type RowValues = Record<ColumnField, string | null>;

export type ReadCall = {
  line: number;
  values: RowValues;
  warnings: string[];
  /** Its Contact Number came from the alternate column. */
  hasStandIn: boolean;
};

export type ReadRow = ReadCall | { line: number; rejection: Rejection };

type Faults = Partial<Record<CallField, string>>;

/** What the phone columns hold beyond the call's own numbers. */
type Asides = { otherNumbers: string[]; notes: string[] };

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

/** One is the usual quantity, and goes without saying. */
function withQuantity(part: string, quantity: string): string {
  const isSaid = /\d/.test(quantity) && Number.parseFloat(quantity) !== 1 && !PLACEHOLDER.test(part);
  return isSaid ? `${part} × ${quantity.replace(/\.0+$/, "")}` : part;
}

function addToRemarks(values: RowValues, faults: Faults, { otherNumbers, notes }: Asides): void {
  const others = otherNumbers.length > 0 ? [`Other number: ${[...new Set(otherNumbers)].join(", ")}`] : [];
  if (notes.length + others.length === 0) return;
  values.remarks = [values.remarks ?? "", ...notes, ...others].join("\n").trim();
  const fault = textFault(values.remarks, LONG_TEXT);
  if (fault) faults.remarks = fault;
}

/** Makes the function that reads a row into a call's values, or into the reason that it cannot be one. */
export function rowReader(plan: Plan, clock: Clock): (row: CallRow) => ReadRow {
  const places = new Map(plan.columns.map(({ field }, index) => [field, index]));
  const present = ALL_FIELDS.filter(
    (field) => places.has(field) || plan.fillIns[field] || fieldInfo(field).required,
  );
  const style = styleOf(plan);
  const noValues = Object.fromEntries(COLUMN_FIELDS.map((field) => [field, null])) as RowValues;

  const writtenIn = fieldTexts(plan);

  function textOf(row: Row, field: CallField): string {
    const text = writtenIn(row, field);
    if (field === "parts" && text) return withQuantity(text, writtenIn(row, "partQuantity"));
    return text || (plan.fillIns[field] ?? "");
  }

  // Dates and amounts are the slowest cells to read, and a file has the same few again and again.
  const known = new Map<string, Reading>();

  function readField(row: Row, field: CallField): Reading {
    const text = textOf(row, field);
    const { kind } = fieldInfo(field);
    if ((kind !== "day" && kind !== "money") || text.length > SHORT_TEXT) {
      return readCell(text, field, style, clock, row.verbatim?.includes(places.get(field) ?? -1));
    }
    const key = kind === "day" ? text : `${field}\0${text}`;
    let reading = known.get(key);
    if (!reading) {
      reading = readCell(text, field, style, clock);
      known.set(key, reading);
    }
    return reading;
  }

  function readEngineer(row: Row, values: RowValues): void {
    const written = writtenIn(row, ENGINEER_MOBILE);
    if (written === "" || written === "0") return;
    values.engineerMobile = readLoosePhones(written)?.first ?? null;
    if (values.engineerId !== null) return;
    // Where no name is given, the mobile stands for one in the look-up and in its warnings.
    const asName = readCell(written, "engineerId", style, clock);
    if ("value" in asName) values.engineerId = asName.value;
  }

  function readActualKind(row: Row, values: RowValues, warnings: string[]): void {
    const written = writtenIn(row, ACTUAL_KIND);
    if (written === "") return;
    values.actualKind = written.toLowerCase().match(/^(amount|code)$/)?.[0] ?? null;
    if (values.actualKind) return;
    warnings.push(`Actual Receive Is must be Amount or Code, so "${excerpt(written)}" was ignored.`);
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

  function read(row: Row): ReadRow {
    const { line } = row;
    const values = { ...noValues };
    const warnings = shapeWarnings(row, plan);
    const faults: Faults = {};
    const asides: Asides = { otherNumbers: [], notes: [] };
    for (const field of present) {
      const reading = readField(row, field);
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
    const lacksMobile = faults.contactNumber === REQUIRED;
    const alternates = readAlternates(writtenIn(row, "alternateNumber"), values, lacksMobile);
    if (alternates.standIn) {
      delete faults.contactNumber;
      values.contactNumber = alternates.standIn;
      warnings.push("Contact Number is empty, so the alternate number was used.");
    }
    asides.otherNumbers.push(...alternates.others);
    addToRemarks(values, faults, asides);

    const rejection =
      slippedCells(row, plan) ?? rejectionOf(row, { ...faults, ...futureDateErrors(values, clock.today) });
    if (rejection) return { line, rejection };
    readEngineer(row, values);
    readActualKind(row, values, warnings);
    values.tat ??= countedTat(values, clock);
    return {
      line,
      values,
      warnings: [...warnings, ...totalWarnings(values)],
      hasStandIn: alternates.standIn !== null,
    };
  }

  return (row) => (row.partRows ? readParts(row, plan, read) : read(row));
}
