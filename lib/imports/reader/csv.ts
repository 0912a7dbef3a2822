import Papa from "papaparse";
import { Refusal } from "@/lib/access/refusal";
import { countHeadings } from "./headings";
import { HEADER_SEARCH_ROWS } from "./limits";
import { addRow, type Row } from "./table";

const DELIMITERS = [",", ";", "\t", "|"];
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;

/** The one that uncovers the most known headings, or failing that the most cells. */
function guessDelimiter(text: string): string {
  const lines = text.slice(0, 200_000).split("\n", HEADER_SEARCH_ROWS * 5);
  const scored = DELIMITERS.map((delimiter) => {
    const rows = lines.map((line) => line.split(delimiter));
    return { delimiter, headings: Math.max(...rows.map(countHeadings)), cells: rows.flat().length };
  });
  return scored.sort((a, b) => b.headings - a.headings || b.cells - a.cells)[0]?.delimiter ?? ",";
}

function countLineEnds(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at !== -1 && at < to; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** `="007"` is how portals stop Excel from reading text as a number. */
function unwrapTextFormula(cell: string): string {
  if (!cell.startsWith('="') || !cell.endsWith('"') || cell.length < 3) return cell;
  const inner = cell.slice(2, -1);
  return inner.replaceAll('""', "").includes('"') ? cell : inner.replaceAll('""', '"');
}

/** Line ends inside cells become `\n`, as they are stored. */
export function readCsv(written: string): Row[] {
  // One kind of line end, since a file that was edited by hand can mix them. DOS tools end a file with ^Z.
  const whole = `${(written.endsWith("\x1a") ? written.slice(0, -1) : written).replace(/\r\n?/g, "\n")}\n`;
  const sepLine = SEP_LINE.exec(whole);
  const text = whole.slice(sepLine?.[0].length).replace(/^\uFEFF+/, "");
  const rows: Row[] = [];
  let line = sepLine ? 2 : 1;
  let rowStart = 0;

  Papa.parse<string[]>(text, {
    delimiter: sepLine?.[1] ?? guessDelimiter(text),
    newline: "\n",
    // The fast mode splits the whole text first, so limits could not stop it early.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      const broken = errors.find(({ type }) => type === "Quotes");
      if (broken) {
        const at = line + countLineEnds(text, rowStart, broken.index ?? rowStart);
        throw new Refusal(
          "invalid",
          `Line ${at} opens a quote (") that is not closed at the end of its cell.`,
        );
      }
      addRow(rows, { line, cells: data.map(unwrapTextFormula), width: data.length });
      line += countLineEnds(text, rowStart, meta.cursor);
      rowStart = meta.cursor;
    },
  });
  return rows;
}
