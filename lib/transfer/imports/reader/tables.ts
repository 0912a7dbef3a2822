import { Refusal } from "@/lib/platform/access/refusal";
import { readCsv } from "./formats/csv";
import { checkFile } from "./limits";
import { unmerge } from "./merges";
import type { Grid, Table } from "./table";

export type UploadedFile = { name: string; bytes: Uint8Array };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];
/** The first record of each version of .xls, which small programs write with no Office wrapping. */
const BARE_XLS = [
  [0x09, 0x00, 0x04, 0x00],
  [0x09, 0x02, 0x06, 0x00],
  [0x09, 0x04, 0x06, 0x00],
  [0x09, 0x08],
];
/** A portal may print a title before its first tag. A delimiter there means that the tag is in a cell. */
const MARKUP =
  /^\s*[^,;\t|"]{0,200}?<(!doctype|!--|\?xml|(html|head|body|meta|link|style|script|table|div|form|center|font|span|h\d|p|b|br|(\w+:)?workbook)[\s/>])/i;
const XML_WORKBOOK = /<(\w+:)?Workbook[\s>]/;
const START_LENGTH = 5000;
const SAVE_AGAIN = "Open it in Excel and save it as .xlsx or CSV.";

async function readText(text: string): Promise<Grid[]> {
  const start = text.slice(0, START_LENGTH);
  if (/^\s*MIME-Version:/i.test(start)) {
    throw new Refusal("invalid", `The file is a web archive (MHTML). ${SAVE_AGAIN}`);
  }
  if (!MARKUP.test(start)) return [{ sheet: null, rows: readCsv(text), merges: [] }];
  const isPage = /<html[\s>]/i.test(start);
  if (!isPage && XML_WORKBOOK.test(start))
    return (await import("./formats/xml-workbook")).readXmlWorkbook(text);
  if (!isPage && /^\s*<\?xml/.test(start) && !/<tr[\s>]/i.test(start)) {
    throw new Refusal("invalid", `The file is XML, but not a spreadsheet. ${SAVE_AGAIN}`);
  }
  return (await import("./formats/html")).readHtml(text);
}

async function readGrids(bytes: Uint8Array): Promise<Grid[]> {
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(ZIP)) return (await import("./formats/workbook")).readWorkbook(bytes);
  if ([OLD_OFFICE, ...BARE_XLS].some(startsWith))
    return (await import("./formats/old-workbook")).readOldWorkbook(bytes);
  return readText((await import("./formats/decode")).decodeText(bytes));
}

/** Goes by the contents, since portals often give a file the wrong ending. */
export async function readTables({ name, bytes }: UploadedFile): Promise<Table[]> {
  checkFile(name, bytes.length);
  const tables = (await readGrids(bytes)).map(unmerge);
  const fault = tables.find((table) => table.fault)?.fault;
  if (fault && tables.every((table) => table.fault || table.rows.length === 0)) throw fault;
  return tables;
}
