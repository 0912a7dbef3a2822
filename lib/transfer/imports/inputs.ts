import { z } from "zod";
import { recordInput, textInput } from "@/lib/platform/access/inputs";
import { SHORT_TEXT, textFault } from "@/lib/values/text";
import { FILL_IN_FIELDS } from "./choices";
import { COLUMN_FIELDS, type ColumnField, takesSeveralColumns } from "./reader/column-fields";
import { MAX_CELL_LENGTH, MAX_COLUMNS } from "./reader/limits";
import { MAX_PIECE_BYTES } from "./reader/pieces";

const NOT_PLAIN = "Must be short, plain text";

export const storable = z
  .string()
  .max(1000, NOT_PLAIN)
  .refine((text) => !textFault(text, 1000), NOT_PLAIN);
const field = z.enum(COLUMN_FIELDS);
const lineNumber = z.int32().min(1);

function fillsEachFieldOnce(columns: { field: ColumnField | null }[]): boolean {
  const fields = columns.flatMap(({ field }) => (field && !takesSeveralColumns(field) ? field : []));
  return new Set(fields).size === fields.length;
}

const dateOrder = z.enum(["dayFirst", "monthFirst"]);
const fillIns = z.partialRecord(z.enum(FILL_IN_FIELDS), textInput(SHORT_TEXT));

export const choicesInput = z.object({
  sheet: storable.optional(),
  matches: recordInput(storable, field.nullable(), 10 * MAX_COLUMNS).optional(),
  fillIns: fillIns.optional(),
  dateOrder: dateOrder.optional(),
  skipHidden: z.boolean().optional(),
  noCallNumber: z.boolean().optional(),
  update: z.boolean().optional(),
});

export const planInput = z.object({
  sheet: storable.nullable(),
  headerLine: lineNumber,
  columns: z
    .array(z.object({ heading: storable, field: field.nullable() }))
    .max(MAX_COLUMNS)
    .refine(fillsEachFieldOnce, "Two columns cannot fill the same field"),
  width: z.int32().min(1),
  dateOrder,
  decimalMark: z.enum([".", ","]),
  fillIns,
  hiddenRows: z.int32().min(0).default(0),
  choices: choicesInput.optional(),
  cautions: z.array(storable).max(500),
});

const isCell = (cell: unknown): boolean => typeof cell === "string" && cell.length <= MAX_CELL_LENGTH;

const row = z.object({
  line: lineNumber,
  // One check for a row, since a schema for each of millions of cells takes seconds.
  cells: z.custom<string[]>(
    (cells) => Array.isArray(cells) && cells.length <= MAX_COLUMNS && cells.every(isCell),
    "A row has too many cells, or one that is too long",
  ),
  width: z.int32().optional(),
  verbatim: z.array(z.int32()).max(MAX_COLUMNS).optional(),
});

const callRow = row.extend({ partRows: z.array(row).optional(), pricesEachPart: z.literal(true).optional() });

/** Rows travel as JSON text, which a server action decodes far faster than nested arrays. */
export const pieceInput = z
  .string()
  .max(MAX_PIECE_BYTES)
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue("A piece of the file arrived damaged");
      return z.NEVER;
    }
  })
  .pipe(z.array(callRow));
