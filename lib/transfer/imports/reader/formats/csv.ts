import Papa from "papaparse";
import { Refusal } from "@/lib/platform/access/refusal";
import { formatCount } from "@/lib/values/text";
import { countHeadings, isExportHeader } from "../headings";
import { HEADER_SEARCH_ROWS, MAX_COLUMNS, MAX_LINES } from "../limits";
import { addRow, type Row } from "../table";
import { quoteLooseCells } from "./loose-quotes";

const DELIMITERS = [",", ";", "\t", "|"];
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;
/** Parsing goes a window at a time, so that a row with no end is refused before it fills the memory. */
const WINDOW = 2_000_000;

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

function checkLineCount(text: string): void {
  for (const lineEnd of ["\n", "\r"]) {
    let count = 0;
    for (let at = text.indexOf(lineEnd); at !== -1; at = text.indexOf(lineEnd, at + 1)) {
      if (++count <= MAX_LINES) continue;
      throw new Refusal(
        "tooLarge",
        `The file has more than ${formatCount(MAX_LINES)} lines. Split it and import each part.`,
      );
    }
  }
}

/** `="007"` is how portals stop Excel from reading text as a number. */
export function unwrapTextFormula(cell: string): string {
  if (!cell.startsWith('="') || !cell.endsWith('"') || cell.length < 3) return cell;
  const inner = cell.slice(2, -1);
  return inner.replaceAll('""', "").includes('"') ? cell : inner.replaceAll('""', '"');
}

/** Line ends inside cells become `\n`, as they are stored. */
export function readCsv(written: string): Row[] {
  checkLineCount(written);
  // One kind of line end, since a file that was edited by hand can mix them. DOS tools end a file with ^Z.
  const lines = (written.endsWith("\x1a") ? written.slice(0, -1) : written).replace(/\r\n?/g, "\n");
  // Adding to the text copies it, and it may be 200 MB.
  const whole = lines.endsWith("\n") ? lines : `${lines}\n`;
  const sepLine = SEP_LINE.exec(whole);
  const table = whole.slice(sepLine?.[0].length).replace(/^\uFEFF+/, "");
  const delimiter = sepLine?.[1] ?? guessDelimiter(table);
  const text = quoteLooseCells(table, delimiter);
  const rows: Row[] = [];
  let line = sepLine ? 2 : 1;
  let rowStart = 0;
  let parsed = 0;
  let windowStart = 0;
  let isExport = false;

  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text first, so limits could not stop it early.
    fastMode: false,
    chunkSize: WINDOW,
    chunk: () => {
      windowStart = rowStart;
      parsed = Math.min(parsed + WINDOW, text.length);
      if (parsed - rowStart <= WINDOW) return;
      throw new Refusal(
        "tooLarge",
        `Line ${line} is too long: it leaves a quote (") open, or has far more than ${MAX_COLUMNS} columns or too much text.`,
      );
    },
    step: ({ data, errors, meta }) => {
      const broken = errors.find(({ type }) => type === "Quotes");
      if (broken) {
        const at = line + countLineEnds(text, rowStart, windowStart + (broken.index ?? 0));
        throw new Refusal(
          "invalid",
          `Line ${at} opens a quote (") that is not closed at the end of its cell.`,
        );
      }
      if (rowStart === 0) isExport = isExportHeader(data);
      addRow(rows, { line, cells: isExport ? data : data.map(unwrapTextFormula), width: data.length });
      line += countLineEnds(text, rowStart, meta.cursor);
      rowStart = meta.cursor;
    },
  });
  return rows;
}
