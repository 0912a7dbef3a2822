import type { Figures, PricedLine } from "@/lib/money/billing/document";
import { addFigures, byRate, eachFigure, less } from "@/lib/money/billing/tax";
import { isService } from "@/lib/values/gst";
import { exact } from "@/lib/values/quantity";
import type { BookedInvoice } from "./books";

// GSTR-1's tables, from a month's documents.

/** Above this, an invoice to an unregistered buyer in another State is listed by itself. */
const LARGE_INVOICE = 100_000;

const UNIT_CODES: Record<string, string> = {
  ...{ nos: "NOS-NUMBERS", pcs: "PCS-PIECES", set: "SET-SETS", mtr: "MTR-METERS", m: "MTR-METERS" },
  ...{ kgs: "KGS-KILOGRAMS", kg: "KGS-KILOGRAMS", gms: "GMS-GRAMMES", g: "GMS-GRAMMES" },
};

export type RateRow = Figures & { document: BookedInvoice; gstRate: number };
export type PlaceRow = Figures & { state: string; gstRate: number };
export type CodeRow = Figures & {
  hsn: string;
  description: string;
  unit: string;
  quantity: number;
  gstRate: number;
};
export type SeriesRow = { isNote: boolean; first: string; last: string; count: number; cancelled: number };

export type ReturnTables = Record<"b2b" | "b2cl" | "cdnr" | "cdnur", RateRow[]> &
  Record<"hsnB2b" | "hsnB2c", CodeRow[]> & { b2cs: PlaceRow[]; docs: SeriesRow[] };

type Table = "b2b" | "b2cl" | "b2cs" | "cdnr" | "cdnur";

/** A credit note goes where its invoice went. */
function tableOf({ buyer, interState, corrects, total }: BookedInvoice): Table {
  if (buyer.gstin) return corrects ? "cdnr" : "b2b";
  if (!interState || Number(corrects?.total ?? total) <= LARGE_INVOICE) return "b2cs";
  return corrects ? "cdnur" : "b2cl";
}

export const signed = <Row extends Figures>({ corrects }: BookedInvoice, row: Row): Row =>
  corrects ? { ...row, ...eachFigure((figure) => less("0.00", row[figure])) } : row;

/** In the order of their keys. */
function grouped<Row>(rows: Row[], keyOf: (row: Row) => unknown[]): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const key = JSON.stringify(keyOf(row));
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b)).map(([, group]) => group);
}

function unitCode({ hsn, unit }: PricedLine): string {
  if (isService(hsn)) return "NA";
  const typed = unit?.toLowerCase() ?? "nos";
  return (Object.hasOwn(UNIT_CODES, typed) && UNIT_CODES[typed]) || "OTH-OTHERS";
}

function byCode(documents: BookedInvoice[]): CodeRow[] {
  const lines = documents.flatMap((document) =>
    document.lines
      .filter(({ covered }) => !covered)
      .map((line) => ({
        ...signed(document, line),
        unit: unitCode(line),
        quantity: line.quantity * (document.corrects ? -1 : 1),
      })),
  );
  return grouped(lines, ({ hsn, unit, gstRate }) => [hsn, unit, gstRate]).map((group) => {
    const [{ hsn, description, unit, gstRate }] = group;
    const quantity = unit === "NA" ? 0 : exact(group.reduce((sum, line) => sum + line.quantity, 0));
    return {
      hsn: hsn ?? "",
      description: [...description].slice(0, 30).join(""),
      unit,
      gstRate,
      quantity,
      ...addFigures(group),
    };
  });
}

function bySeries(documents: BookedInvoice[]): SeriesRow[] {
  return grouped(documents, ({ corrects, series }) => [corrects !== null, series]).map((group) => ({
    isNote: group[0].corrects !== null,
    first: group[0].number,
    last: group.at(-1)?.number ?? "",
    count: group.length,
    cancelled: group.filter(({ cancelled }) => cancelled).length,
  }));
}

/** Only a regular seller's documents are in the return. They come oldest first. */
export function returnTables(documents: BookedInvoice[]): ReturnTables {
  const filed = documents.filter(({ scheme }) => scheme === "regular");
  const standing = filed.filter(({ cancelled }) => !cancelled);
  const rowsOf = (table: Table): RateRow[] =>
    standing
      .filter((document) => tableOf(document) === table)
      .flatMap((document) => byRate(document.lines).map((row) => ({ ...row, document })));
  const consumers = rowsOf("b2cs").map(({ document, ...row }) => ({
    ...signed(document, row),
    state: document.buyer.state ?? "",
  }));
  return {
    b2b: rowsOf("b2b"),
    b2cl: rowsOf("b2cl"),
    b2cs: grouped(consumers, ({ state, gstRate }) => [state, gstRate]).map((group) => ({
      ...group[0],
      ...addFigures(group),
    })),
    cdnr: rowsOf("cdnr"),
    cdnur: rowsOf("cdnur"),
    hsnB2b: byCode(standing.filter(({ buyer }) => buyer.gstin)),
    hsnB2c: byCode(standing.filter(({ buyer }) => !buyer.gstin)),
    docs: bySeries(filed),
  };
}
