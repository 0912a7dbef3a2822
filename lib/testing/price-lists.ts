import { buffer } from "node:stream/consumers";
import { utils, write } from "xlsx";
import { listParts } from "@/lib/stock/catalogue/list-parts";
import { exportStock } from "@/lib/stock/reports/export-stock";
import { matchColumns } from "@/lib/transfer/parts/columns";
import { importParts, previewPartImport } from "@/lib/transfer/parts/import-parts";
import { listRows } from "@/lib/transfer/parts/list-rows";
import { piecesOf } from "@/lib/transfer/parts/pieces";
import { readPriceList } from "@/lib/transfer/parts/read-price-list";
import { joinReports, sumCounts } from "@/lib/transfer/parts/report";
import { fileOf } from "./import-files";

export const listOf = (...lines) => fileOf(lines.join("\n"), "list.csv");

/** Each sheet is its rows, by its name. */
export function bookOf(sheets, bookType = "xlsx") {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return fileOf(write(book, { type: "buffer", bookType }), `list.${bookType}`);
}

export const exported = async (actor, input) =>
  fileOf(await buffer(await exportStock(actor, input)), "Parts.xlsx");

/** Reads a file as the dialog does. */
export async function openList(actor, file, { answers = {}, ...options } = {}) {
  const { sections } = await readPriceList(file);
  const columns = matchColumns(sections, new Map(Object.entries(answers)));
  const { rows, skipped, decimalMark } = listRows(sections, columns);
  const pieces = piecesOf(rows).map((piece) => ({ rows: piece, decimalMark, ...options }));
  async function sendAll(operation) {
    const replies = [];
    for (const piece of pieces) replies.push(await operation(actor, piece));
    return replies;
  }
  return {
    ...{ columns, skipped, pieces },
    preview: async () => joinReports(await sendAll(previewPartImport)),
    save: async () => sumCounts(await sendAll(importParts)),
  };
}

/** The first page, without what differs from one database to the next. */
export async function storedParts(actor) {
  const { parts } = await listParts(actor, {});
  return parts.map(({ id: _id, version: _version, brandId: _brandId, ...part }) => part);
}
