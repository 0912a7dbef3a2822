import { type Figures, labourLine } from "@/lib/money/billing/document";
import { less, priceLines, withTax } from "@/lib/money/billing/tax";
import type { CellKind, CellValue } from "@/lib/platform/sheets/cells";
import { type AnySheet, sheetOf, workbookOfSheets } from "@/lib/platform/sheets/workbook";
import { formatState } from "@/lib/values/gst";
import type { Money } from "@/lib/values/money";
import type { Advance, BookedInvoice, Books } from "./books";
import { type CodeRow, type RateRow, returnTables } from "./return-tables";

type Cell<Row> = [heading: string, kind: CellKind, value: (row: Row) => CellValue];

function sheet<Row>(name: string, rows: Row[], cells: Cell<Row>[]): AnySheet {
  const columns = cells.map(([heading, kind, value]) => ({
    heading,
    kind,
    value,
    width: Math.max(kind === "text" ? 20 : 13, heading.length + 3),
  }));
  return sheetOf({ name, columns, pieces: [rows] });
}

const fixed = (heading: string, text: string | null = null): Cell<unknown> => [heading, "text", () => text];
const place = (state: string | null): string | null => state && formatState(state);

const RECIPIENT: Cell<RateRow>[] = [
  ["GSTIN/UIN of Recipient", "text", ({ document }) => document.buyer.gstin],
  ["Receiver Name", "text", ({ document }) => document.buyer.name],
];
const numberAndDay = (number: string, day: string): Cell<RateRow>[] => [
  [number, "text", ({ document }) => document.number],
  [day, "day", ({ document }) => document.day],
];
const value = (heading: string): Cell<RateRow> => [heading, "money", ({ document }) => document.total];
const PLACE: Cell<RateRow> = ["Place Of Supply", "text", ({ document }) => place(document.buyer.state)];
const INVOICE = [...numberAndDay("Invoice Number", "Invoice date"), value("Invoice Value"), PLACE];
const NOTE = [...numberAndDay("Note Number", "Note Date"), fixed("Note Type", "C"), PLACE];
const [SHARE, MARKETPLACE, NOT_REVERSED] = [
  fixed("Applicable % of Tax Rate"),
  fixed("E-Commerce GSTIN"),
  fixed("Reverse Charge", "N"),
];
const CESS: Cell<unknown> = ["Cess Amount", "money", () => "0.00"];
const TAXABLE: Cell<Figures> = ["Taxable Value", "money", ({ taxable }) => taxable];
const RATE: Cell<{ gstRate: number }> = ["Rate", "count", ({ gstRate }) => gstRate];
const AT_RATE = [RATE, TAXABLE, CESS];

/** In all but the HSN tables these follow the return's own columns, as the portal works them out itself. */
const TAXES: Cell<Figures>[] = [
  ["Integrated Tax Amount", "money", ({ igst }) => igst],
  ["Central Tax Amount", "money", ({ cgst }) => cgst],
  ["State/UT Tax Amount", "money", ({ sgst }) => sgst],
];

const CODES: Cell<CodeRow>[] = [
  ["HSN", "text", ({ hsn }) => hsn],
  ["Description", "text", ({ description }) => description],
  ["UQC", "text", ({ unit }) => unit],
  ["Total Quantity", "count", ({ quantity }) => quantity],
  ["Total Value", "money", withTax],
  ...[RATE, TAXABLE, ...TAXES, CESS],
];

function returnSheets({ invoices }: Books): AnySheet[] {
  const tables = returnTables(invoices);
  return [
    sheet("b2b", tables.b2b, [
      ...RECIPIENT,
      ...INVOICE,
      NOT_REVERSED,
      SHARE,
      fixed("Invoice Type", "Regular B2B"),
      MARKETPLACE,
      ...AT_RATE,
      ...TAXES,
    ]),
    sheet("b2cl", tables.b2cl, [...INVOICE, SHARE, ...AT_RATE, MARKETPLACE, ...TAXES]),
    sheet("b2cs", tables.b2cs, [
      fixed("Type", "OE"),
      ["Place Of Supply", "text", ({ state }) => place(state)],
      SHARE,
      ...AT_RATE,
      MARKETPLACE,
      ...TAXES,
    ]),
    sheet("cdnr", tables.cdnr, [
      ...RECIPIENT,
      ...NOTE,
      NOT_REVERSED,
      fixed("Note Supply Type", "Regular B2B"),
      value("Note Value"),
      SHARE,
      ...AT_RATE,
      ...TAXES,
    ]),
    sheet("cdnur", tables.cdnur, [
      fixed("UR Type", "B2CL"),
      ...NOTE,
      value("Note Value"),
      SHARE,
      ...AT_RATE,
      ...TAXES,
    ]),
    sheet("hsn(b2b)", tables.hsnB2b, CODES),
    sheet("hsn(b2c)", tables.hsnB2c, CODES),
    sheet("docs", tables.docs, [
      [
        "Nature of Document",
        "text",
        ({ isNote }) => (isNote ? "Credit Note" : "Invoices for outward supply"),
      ],
      ["Sr. No. From", "text", ({ first }) => first],
      ["Sr. No. To", "text", ({ last }) => last],
      ["Total Number", "count", ({ count }) => count],
      ["Cancelled", "count", ({ cancelled }) => cancelled],
    ]),
  ];
}

/** The tax is what the amount would hold at the set-up's usual rate. */
function advanceSheets({ advances, billing }: Books): AnySheet[] {
  function advanceSheet(name: string, heading: string, amountOf: (advance: Advance) => Money): AnySheet {
    const rows = advances
      .filter((advance) => Number(amountOf(advance)) > 0)
      .map((advance) => ({
        ...advance,
        ...priceLines(billing, {
          lines: [labourLine(billing, "", amountOf(advance))],
          pricesIncludeTax: true,
          state: null,
        }),
      }));
    return sheet(name, rows, [
      ["Call Number", "text", ({ callNumber }) => callNumber],
      ["Customer", "text", ({ customerName }) => customerName],
      ["Last Paid", "day", ({ lastPaid }) => lastPaid],
      ["Brought Forward", "money", ({ broughtForward }) => broughtForward],
      ["Received This Month", "money", ({ received }) => received],
      [heading, "money", amountOf],
      ["Rate", "count", ({ lines }) => lines[0]?.gstRate ?? 0],
      TAXABLE,
      ...TAXES,
    ]);
  }
  return [
    advanceSheet("advances", "Not Yet Billed", ({ unbilled }) => unbilled),
    advanceSheet("advances adjusted", "Billed or Refunded", ({ broughtForward, unbilled }) =>
      less(broughtForward, unbilled),
    ),
  ];
}

/** Every document, with a credit note's figures negative and a cancelled one's empty, so that each column adds up. */
function registerSheet({ invoices }: Books): AnySheet {
  const figure = (heading: string, key: keyof Figures | "roundOff" | "total"): Cell<BookedInvoice> => [
    heading,
    "money",
    (document) =>
      document.cancelled ? null : document.corrects ? less("0.00", document[key]) : document[key],
  ];
  return sheet("register", invoices, [
    ["Number", "text", ({ number }) => number],
    ["Date", "day", ({ day }) => day],
    ["Document", "text", ({ corrects }) => (corrects ? `Credit note on ${corrects.number}` : "Invoice")],
    ["Buyer", "text", ({ buyer }) => buyer.name],
    ["Buyer's GSTIN", "text", ({ buyer }) => buyer.gstin],
    ["Place Of Supply", "text", ({ buyer }) => place(buyer.state)],
    ["Call Number", "text", ({ job }) => job?.callNumber ?? job?.contractNumber ?? null],
    ...[
      figure("Taxable Value", "taxable"),
      figure("IGST", "igst"),
      figure("CGST", "cgst"),
      figure("SGST", "sgst"),
    ],
    ...[figure("Round-off", "roundOff"), figure("Total", "total")],
    ["Cancelled", "text", ({ cancelled }) => cancelled?.reason ?? null],
    ["Seller's GSTIN", "text", ({ sellerGstin }) => sellerGstin],
  ]);
}

/** A seller who files no GSTR-1 gets only the register and the advances. */
export function returnWorkbook(books: Books): AsyncGenerator<Uint8Array> {
  const files = [books.billing, ...books.invoices].some(({ scheme }) => scheme === "regular");
  return workbookOfSheets([
    ...(files ? returnSheets(books) : []),
    ...advanceSheets(books),
    registerSheet(books),
  ]);
}
