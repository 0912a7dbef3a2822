import { Refusal } from "@/lib/platform/access/refusal";
import { HEADER_SEARCH_ROWS } from "@/lib/transfer/imports/reader/limits";
import { excerpt, type Row } from "@/lib/transfer/imports/reader/table";
import { readTables, type UploadedFile } from "@/lib/transfer/imports/reader/tables";
import { headingKey, sheetRowOf } from "@/lib/transfer/small-sheets/sheet-row";
import { formatCount } from "@/lib/values/text";
import { MAX_RATE_ROWS, RATE_COLUMNS, type RateColumn, type RateSheet } from "./sheet";

const NO_HEADINGS =
  "No row has the heading From beside Service Charge, Incentive or Commission. Export the rates to see the headings.";
const TOO_MANY = `The file has more than ${formatCount(MAX_RATE_ROWS)} rows. Is it a rate card?`;

const HEADINGS: Record<RateColumn, RegExp> = {
  from: /^((effective|valid|applicable|starts?)?from(date)?|wef|(start|effective)date|starts|startson)$/,
  brand: /^(brand|make|company)(name)?$/,
  product: /^(products?|appliance)(name|type|category)?$/,
  serviceType: /^(service|call|job)type$/,
  warranty: /^warranty(type|terms|status)?$/,
  engineer: /^(engineer|technician)(name|mobile)?$/,
  serviceCharge: /^(service|labou?r)charges?$/,
  incentive: /^(tat)?incentive$/,
  withinDays: /^(within|withindays|days|incentivedays|tatdays|tat)$/,
  commission: /^(flat)?commission(flat|amount)?$/,
  commissionPercent: /^commission(%|percent|percentage)$/,
};

function columnOf(heading: string): RateColumn | undefined {
  const key = headingKey(heading);
  return RATE_COLUMNS.find((column) => HEADINGS[column].test(key));
}

function isHeader({ cells }: Row): boolean {
  const columns = cells.map(columnOf);
  return (
    columns.includes("from") &&
    columns.some((column) => /^(serviceCharge|incentive|commission)/.test(`${column}`))
  );
}

/** Pure, so that it can run in a browser's worker. The server judges the cells. */
export async function readRateSheet(file: UploadedFile): Promise<RateSheet> {
  const tables = await readTables(file);
  const headed = tables.flatMap((table) => {
    const header = table.rows.slice(0, HEADER_SEARCH_ROWS).find(isHeader);
    return header ? { table, header } : [];
  });
  const chosen = headed.find(({ table }) => /rate/i.test(table.sheet ?? "")) ?? headed[0];
  if (!chosen) throw tables.find(({ fault }) => fault)?.fault ?? new Refusal("invalid", NO_HEADINGS);
  const { table, header } = chosen;
  if (table.fault) throw table.fault;
  const body = table.rows.filter((row) => row.line > header.line && !isHeader(row));
  if (body.length > MAX_RATE_ROWS) throw new Refusal("tooLarge", TOO_MANY);

  const columns = header.cells.map(columnOf);
  const places = RATE_COLUMNS.map((column) => columns.indexOf(column));
  return {
    rows: body.map((row) => sheetRowOf(row, header, places)),
    ignoredColumns: header.cells.filter((cell, place) => cell.trim() && !places.includes(place)).map(excerpt),
    sheet: tables.filter(({ rows }) => rows.length > 0).length > 1 ? table.sheet : null,
  };
}
