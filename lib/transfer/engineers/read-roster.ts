import { tidyName } from "@/lib/directory/masters/spelling";
import { Refusal } from "@/lib/platform/access/refusal";
import { readLoosePhones } from "@/lib/transfer/imports/reader/cells";
import { excerpt, type Row } from "@/lib/transfer/imports/reader/table";
import { readTables, type UploadedFile } from "@/lib/transfer/imports/reader/tables";
import { cleanText, formatCount, SHORT_TEXT, textFault } from "@/lib/values/text";
import { type Columns, findHeadings, type Headed } from "./headings";
import { readCoverageCells } from "./read-coverage-cells";
import { MAX_ENGINEERS, type NewEngineer, type Roster, type RowFault, type WrittenCoverage } from "./roster";

const NO_HEADINGS = "No row has the headings Name and Mobile. Put them above the engineers, then try again.";
const TOO_MANY = `The file has more than ${formatCount(MAX_ENGINEERS)} rows. Is it the list of engineers?`;

const cellAt = ({ cells }: Row, column: number): string => cleanText(cells[column] ?? "");

function mobileFault(written: string): string {
  if (written === "") return "The mobile is missing";
  if (/\de\+\d/i.test(written)) return `A spreadsheet rounded the mobile to ${excerpt(written)}`;
  return `"${excerpt(written)}" is not a mobile of 10 digits`;
}

/** The engineer, or why the row gives none. */
function readEngineer(row: Row, columns: Columns): NewEngineer | string {
  // Often someone who has left, who must not get a sign-in.
  if (row.hidden) return "The row is hidden in the sheet";
  const name = tidyName(cellAt(row, columns.name));
  const city = cellAt(row, columns.city);
  if (!/\p{L}/u.test(name)) return "The name is missing";
  const nameFault = textFault(name, SHORT_TEXT);
  if (nameFault) return `Name: ${nameFault}`;
  const cityFault = textFault(city, SHORT_TEXT);
  if (cityFault) return `City: ${cityFault}`;
  const written = cellAt(row, columns.phone);
  const phone = readLoosePhones(written)?.first;
  return phone ? { name, phone, city: city || null } : mobileFault(written);
}

/** Undefined for a row that says nothing of it, or why it cannot be read. */
function readCoverage(row: Row, { header, columns }: Headed): WrittenCoverage | string | undefined {
  const coverage = readCoverageCells((column) => cellAt(row, columns[column]));
  if (typeof coverage !== "string" && Object.keys(coverage).length === 0) return undefined;
  const slipped = row.cells.length > (header.width ?? Number.POSITIVE_INFINITY);
  return slipped
    ? "The row has more cells than there are headings. Put quotes round a list with commas."
    : coverage;
}

/** Pure, so that it can run in a browser's worker. */
export async function readRoster(file: UploadedFile): Promise<Roster> {
  const tables = await readTables(file);
  const headed = findHeadings(tables);
  if (!headed) throw new Refusal("invalid", NO_HEADINGS);
  const { table, header, columns } = headed;
  const repeatsHeadings = (row: Row): boolean => cellAt(row, columns.phone) === cellAt(header, columns.phone);
  const body = table.rows.filter((row) => row.line > header.line && !repeatsHeadings(row));
  if (body.length > MAX_ENGINEERS) throw new Refusal("tooLarge", TOO_MANY);

  const byPhone = new Map<string, Roster["engineers"][number]>();
  const rejected: RowFault[] = [];
  const badCoverage: RowFault[] = [];
  for (const row of body) {
    const { line } = row;
    const name = excerpt(cellAt(row, columns.name));
    const reject = (reason: string): void => void rejected.push({ line, name, reason });
    const engineer = readEngineer(row, columns);
    if (typeof engineer === "string") reject(engineer);
    else if (byPhone.has(engineer.phone))
      reject(`Line ${byPhone.get(engineer.phone)?.line} has this mobile too`);
    else {
      const coverage = readCoverage(row, headed);
      if (typeof coverage === "string") badCoverage.push({ line, name, reason: coverage });
      byPhone.set(engineer.phone, { ...engineer, line, ...(typeof coverage === "object" && { coverage }) });
    }
  }
  const ignored = header.cells.filter(
    (cell, index) => cell.trim() && !Object.values(columns).includes(index),
  );
  return {
    engineers: [...byPhone.values()],
    rejected,
    badCoverage,
    ignoredColumns: ignored.map((heading) => excerpt(heading.trim())),
    sheet: tables.filter(({ rows }) => rows.length > 0).length > 1 ? table.sheet : null,
  };
}
