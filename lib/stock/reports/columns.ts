import type { CellKind } from "@/lib/platform/sheets/cells";
import type { Column } from "@/lib/platform/sheets/workbook";
import { OWNER_LABELS, type Owner, PART_LABELS, type Part, type PartName } from "@/lib/stock/catalogue/part";
import { challanNumber, DEFECTIVE_LABELS, type Defective } from "@/lib/stock/defectives/defective";
import { KIND_LABELS } from "@/lib/stock/ledger/movement";
import { type PartLine, supplierOf } from "@/lib/stock/lines/line";
import { exact } from "@/lib/values/quantity";
import type { LedgerRow } from "./part-ledger";
import type { PartStock, PartUse } from "./summaries";

/** `secret` is only for those who keep the accounts. */
export type StockColumn<Row> = Column<Row> & { secret?: true };

type Make = <Row>(heading: string, value: Column<Row>["value"], width?: number) => StockColumn<Row>;

const ofKind =
  (kind: CellKind, usualWidth: number): Make =>
  (heading, value, width = usualWidth) => ({ heading, kind, value, width });

const text = ofKind("text", 18);
const day = ofKind("day", 12);
const figure = ofKind("count", 14);
const amount = ofKind("money", 14);
const secretAmount: Make = (heading, value) => ({ ...amount(heading, value), secret: true });

const PART: StockColumn<{ part: PartName | null }>[] = [
  text("Code", ({ part }) => part?.code ?? null),
  text("Part", ({ part }) => part?.name ?? null, 36),
  text("Unit", ({ part }) => part?.unit ?? null, 7),
];

const OWNER: StockColumn<{ owner: Owner }> = text("Whose", ({ owner }) => OWNER_LABELS[owner], 9);

/** These headings import again. */
export const CATALOGUE: StockColumn<Part>[] = [
  text(PART_LABELS.code, ({ code }) => code),
  text(PART_LABELS.name, ({ name }) => name, 36),
  text(PART_LABELS.brandId, ({ brand }) => brand),
  text(PART_LABELS.unit, ({ unit }) => unit, 7),
  text(PART_LABELS.hsn, ({ hsn }) => hsn, 11),
  figure(PART_LABELS.gstRate, ({ gstRate }) => gstRate),
  secretAmount(PART_LABELS.cost, ({ cost }) => cost ?? null),
  amount(PART_LABELS.price, ({ price }) => price),
  figure(PART_LABELS.reorderLevel, ({ reorderLevel }) => reorderLevel),
  text(PART_LABELS.returnable, ({ returnable }) => (returnable ? "Yes" : "No")),
  figure("Stock", ({ inStore }) => inStore.centre),
  figure("Brand's stock", ({ inStore }) => inStore.brand),
  figure("Free", ({ free }) => exact(free.centre + free.brand)),
  figure("With engineers", ({ withEngineers }) => withEngineers),
];

export const TO_ORDER: StockColumn<PartLine>[] = [
  text("Brand", supplierOf),
  ...PART,
  figure("Quantity", ({ quantity }) => quantity),
  text("Described as", ({ words }) => words, 30),
  text("Call Number", ({ call }) => call.callNumber),
  text("Product", ({ call }) => call.product),
  text("Model", ({ call }) => call.modelNumber),
  text("Serial", ({ call }) => call.serial),
  text("Brand pays", ({ call }) => (call.covered ? "Yes" : "No"), 11),
  day("Asked on", (line) => line.day),
];

export const AWAITED: StockColumn<PartLine>[] = [
  text("Order number", ({ orderNumber }) => orderNumber),
  day("Expected on", ({ expectedDay }) => expectedDay),
  ...TO_ORDER,
];

export const VALUE: StockColumn<PartStock>[] = [
  OWNER,
  text("Brand", ({ part }) => part.brand),
  ...PART,
  figure("In the store", ({ inStore }) => inStore),
  figure("With engineers", ({ withEngineers }) => withEngineers),
  secretAmount("Cost", ({ cost }) => cost ?? null),
  secretAmount("Value", ({ value }) => value ?? null),
];

export const LEDGER: StockColumn<LedgerRow>[] = [
  day("Day", (row) => row.day),
  ...PART,
  text(
    "Movement",
    ({ kind, reversed, reversesId }) =>
      KIND_LABELS[kind] + (reversed ? ", reversed" : reversesId ? ", reversal" : ""),
  ),
  OWNER,
  figure("Store", ({ storeChange }) => storeChange || null),
  figure("Store after", ({ storeAfter }) => storeAfter),
  text("Engineer", ({ engineerName }) => engineerName),
  figure("His bag", ({ engineerChange }) => engineerChange || null),
  text("Call", ({ call }) => call),
  secretAmount("Cost", ({ cost }) => cost ?? null),
  secretAmount("Price", ({ price }) => price ?? null),
  text(
    "Note",
    ({ note, flagged }) => [flagged && "Fitted without stock", note].filter(Boolean).join(". ") || null,
    30,
  ),
  text("Entered by", ({ byName }) => byName),
];

export const USE: StockColumn<PartUse>[] = [
  text("Month", ({ month }) => month, 9),
  text("Brand", ({ brand }) => brand),
  OWNER,
  ...PART,
  figure("Quantity", ({ quantity }) => quantity),
  figure("Calls", ({ calls }) => calls),
  secretAmount("At cost", ({ cost }) => cost ?? null),
  secretAmount("At price", ({ price }) => price ?? null),
];

export const DEFECTIVES: StockColumn<Defective>[] = [
  text("Brand", ({ brand }) => brand),
  ...PART,
  text("Call Number", ({ call }) => call.callNumber),
  text("Engineer", ({ engineer }) => engineer),
  day("Taken out", ({ fittedOn }) => fittedOn),
  day("Deadline", ({ dueOn }) => dueOn),
  text("State", ({ state }) => DEFECTIVE_LABELS[state]),
  text("Challan", ({ challanId }) => (challanId ? challanNumber(challanId) : null), 10),
  day("Settled on", ({ settledOn }) => settledOn),
  secretAmount("Value", ({ value }) => value ?? null),
  secretAmount("Debited", ({ debit }) => debit ?? null),
  text("Note", ({ note }) => note, 30),
];
