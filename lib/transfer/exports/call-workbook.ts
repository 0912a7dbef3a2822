import { type Column, workbookChunks } from "@/lib/platform/sheets/workbook";
import type { FieldInfo } from "@/lib/service/calls/fields";
import { columnInfo, EXPORT_FIELDS, type ExportField } from "@/lib/transfer/imports/reader/column-fields";
import type { SheetRow } from "./sheet-rows";

/** In characters. Every column is also wide enough for its heading. */
const KIND_WIDTHS: Record<FieldInfo["kind"], number> = {
  day: 12,
  instant: 17,
  phone: 13,
  pincode: 8,
  money: 14,
  count: 7,
  master: 20,
  text: 18,
};
const FIELD_WIDTHS: Partial<Record<ExportField, number>> = {
  customerName: 24,
  address: 40,
  remarks: 48,
  workDone: 48,
  parts: 28,
  indoorSerial: 25,
  outdoorSerial: 25,
};

function columnFor(field: ExportField, position: number): Column<SheetRow> {
  const { label, kind } = columnInfo(field);
  return {
    heading: label,
    kind: kind === "master" || kind === "phone" || kind === "pincode" ? "text" : kind,
    width: Math.max(FIELD_WIDTHS[field] ?? KIND_WIDTHS[kind], label.length + 3),
    value: (row) => row[position] ?? null,
  };
}

/** Every field under its label on the form, which is also a heading that the import knows. */
export function callWorkbook(pieces: AsyncIterable<SheetRow[]>): AsyncGenerator<Uint8Array> {
  return workbookChunks({ name: "Call Details", columns: EXPORT_FIELDS.map(columnFor), pieces });
}
