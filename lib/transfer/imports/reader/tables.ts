import { Refusal } from "@/lib/platform/access/refusal";
import { readCsv } from "./csv";
import { checkFile } from "./limits";
import type { Table } from "./table";

export type UploadedFile = { name: string; bytes: Uint8Array };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const SAVE_AGAIN = "Open it in Excel and save it as .xlsx or CSV.";

/** Goes by the contents, since portals often give a file the wrong ending. */
export async function readTables({ name, bytes }: UploadedFile): Promise<Table[]> {
  checkFile(name, bytes.length);
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(ZIP)) return (await import("./workbook")).readWorkbook(bytes);
  if (startsWith(OLD_OFFICE)) {
    throw new Refusal("invalid", `The file has a password or is in the old .xls format. ${SAVE_AGAIN}`);
  }
  const text = (await import("./decode")).decodeText(bytes);
  if (/^\s*<(!doctype|html|table|\?xml)/i.test(text.slice(0, 200))) {
    throw new Refusal("invalid", `The file is a web page or XML, not a table of calls. ${SAVE_AGAIN}`);
  }
  return [{ sheet: null, rows: readCsv(text) }];
}
