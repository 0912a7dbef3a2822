import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, isTrimmedText, money } from "./columns";
import { brands, engineers } from "./masters";
import { storedFiles } from "./media";

const quantity = () => numeric({ precision: 15, scale: 3, mode: "number" });
const owner = () => text({ enum: ["centre", "brand"] });
const partId = () => integer().references(() => parts.id);

export const parts = pgTable(
  "parts",
  {
    id: id(),
    /** Raised by each change. */
    version: integer().notNull().default(1),
    code: text().notNull(),
    name: text().notNull(),
    brandId: integer().references(() => brands.id),
    /** A part without one may come in fractions. */
    unit: text({ enum: ["pcs", "set", "kg", "g", "l", "m", "ft"] }),
    hsn: text(),
    gstRate: numeric({ precision: 5, scale: 2, mode: "number" }),
    cost: money(),
    price: money(),
    reorderLevel: quantity(),
    /** Whether the brand wants the defective back. */
    returnable: boolean().notNull().default(false),
    active: boolean().notNull().default(true),
    searchText: text().generatedAlwaysAs(sql`lower(code || E'\n' || name)`),
    createdAt: createdAt(),
  },
  (t) => [
    check("parts_code_trimmed", isTrimmedText(t.code)),
    check("parts_name_trimmed", isTrimmedText(t.name)),
    uniqueIndex("parts_code_unique").on(sql`lower(${t.code})`),
    index("parts_name").on(sql`lower(${t.name})`, t.id),
    index("parts_brand").on(t.brandId),
    index("parts_reordered").on(t.id).where(sql`reorder_level is not null`),
    index("parts_search").using("gin", sql`search_text gin_trgm_ops`),
  ],
);

/** A part that a call needs. The call's history has each step that it took. */
export const partLines = pgTable(
  "part_lines",
  {
    id: id(),
    callId: integer()
      .notNull()
      .references(() => calls.id),
    /** Empty until the store finds the part that `words` describe. */
    partId: partId(),
    words: text(),
    photoId: uuid().references(() => storedFiles.id, { onDelete: "set null" }),
    quantity: quantity().notNull(),
    state: text({
      enum: ["requested", "ordered", "received", "issued", "fitted", "returned", "cancelled"],
    }).notNull(),
    orderNumber: text(),
    expectedDay: day(),
    /** Whose stock is set aside, issued or fitted for it. */
    owner: owner(),
    /** Who was issued it, or fitted it. */
    engineerId: integer().references(() => engineers.id),
    /** Of the phone's event that asked for it. */
    eventKey: text(),
    /** Empty for a part that was issued or fitted unasked. */
    askedByName: text(),
    day: day().notNull(),
    createdAt: createdAt(),
  },
  (t) => [
    check("part_lines_quantity_positive", sql`${t.quantity} > 0`),
    check("part_lines_named", sql`${t.partId} is not null or ${t.words} is not null`),
    check(
      "part_lines_stock_known",
      sql`${t.state} not in ('received', 'issued', 'fitted') or (${t.partId} is not null and ${t.owner} is not null)`,
    ),
    index("part_lines_call").on(t.callId),
    index("part_lines_part").on(t.partId, t.state),
    index("part_lines_engineer").on(t.engineerId, t.state),
    index("part_lines_photo").on(t.photoId).where(sql`photo_id is not null`),
    index("part_lines_pending")
      .on(t.state, t.callId)
      .where(sql`state in ('requested', 'ordered', 'received', 'issued')`),
  ],
);

/**
 * The stock ledger. Rows are only added. A reversal repeats its movement with the opposite quantity, so any total is a
 * plain sum. A fit or a count that names no engineer is the store's.
 */
export const stockMovements = pgTable(
  "stock_movements",
  {
    id: id(),
    kind: text({ enum: ["receive", "issue", "return", "fit", "sendBack", "adjust"] }).notNull(),
    reversesId: integer().references((): AnyPgColumn => stockMovements.id),
    partId: partId().notNull(),
    owner: owner().notNull(),
    quantity: quantity().notNull(),
    storeChange: quantity().generatedAlwaysAs(sql`case
      when kind in ('receive', 'return') then quantity when kind in ('issue', 'sendBack') then -quantity
      when engineer_id is not null then 0 when kind = 'fit' then -quantity else quantity end`),
    engineerChange: quantity().generatedAlwaysAs(
      sql`case when engineer_id is null then 0 when kind in ('issue', 'adjust') then quantity else -quantity end`,
    ),
    engineerId: integer().references(() => engineers.id),
    callId: integer().references(() => calls.id, { onDelete: "set null" }),
    lineId: integer().references(() => partLines.id, { onDelete: "set null" }),
    /** For a fit, the call's brand. */
    brandId: integer().references(() => brands.id),
    /** These four are as they were that day. Cost and price are of one unit. */
    partName: text().notNull(),
    engineerName: text(),
    cost: money(),
    price: money(),
    /** A delivery's number, or the reason for a count. */
    note: text(),
    /** The engineer fitted more than the ledger gave him. */
    flagged: boolean().notNull().default(false),
    day: day().notNull(),
    byName: text().notNull(),
    createdAt: createdAt(),
  },
  (t) => [
    check(
      "stock_movements_kind",
      sql`case when ${t.kind} in ('receive', 'sendBack') then ${t.engineerId} is null
        when ${t.kind} in ('issue', 'return') then ${t.engineerId} is not null else ${t.kind} in ('fit', 'adjust') end`,
    ),
    check(
      "stock_movements_sign",
      sql`${t.kind} = 'adjust' or sign(${t.quantity}) = case when ${t.reversesId} is null then 1 else -1 end`,
    ),
    uniqueIndex("stock_movements_reversed_once").on(t.reversesId).where(sql`reverses_id is not null`),
    index("stock_movements_part").on(t.partId, t.id),
    index("stock_movements_engineer").on(t.engineerId),
    index("stock_movements_call").on(t.callId).where(sql`call_id is not null`),
    index("stock_movements_line").on(t.lineId).where(sql`line_id is not null`),
    index("stock_movements_brand").on(t.brandId).where(sql`brand_id is not null`),
    index("stock_movements_fitted").on(t.day).where(sql`kind = 'fit'`),
  ],
);

/** The ledger's sums, kept as rows are added. No engineer means the store, and a sum of nothing has no row. */
export const stockBalances = pgTable(
  "stock_balances",
  {
    partId: partId().notNull(),
    engineerId: integer().references(() => engineers.id, { onDelete: "cascade" }),
    owner: owner().notNull(),
    quantity: quantity().notNull(),
  },
  (t) => [
    check("stock_balances_store_not_negative", sql`${t.engineerId} is not null or ${t.quantity} >= 0`),
    uniqueIndex("stock_balances_place").on(t.partId, sql`coalesce(${t.engineerId}, 0)`, t.owner),
    index("stock_balances_engineer").on(t.engineerId),
  ],
);

/** The paper that goes to a brand with its defectives. Its id is its number. */
export const challans = pgTable("challans", {
  id: integer().primaryKey(),
  brandId: integer()
    .notNull()
    .references(() => brands.id),
  brandName: text().notNull(),
  /** The courier and docket, or whoever carried it. */
  carrier: text(),
  /** As they were printed, whatever later becomes of them. */
  items: jsonb().notNull(),
  day: day().notNull(),
  byName: text().notNull(),
  cancelledByName: text(),
  createdAt: createdAt(),
});

/** One old part that a brand wants back. The call's history has each step that it took. */
export const defectives = pgTable(
  "defectives",
  {
    id: id(),
    /** The fit that took it out. */
    movementId: integer()
      .notNull()
      .references(() => stockMovements.id),
    brandId: integer()
      .notNull()
      .references(() => brands.id),
    state: text({ enum: ["withEngineer", "inStore", "sent", "acknowledged", "debited", "waived"] }).notNull(),
    challanId: integer().references(() => challans.id),
    /** When the store got it, and when its last three states came. */
    handedInOn: day(),
    settledOn: day(),
    debit: money(),
    note: text(),
  },
  (t) => [
    check("defectives_sent_on_challan", sql`${t.state} <> 'sent' or ${t.challanId} is not null`),
    index("defectives_movement").on(t.movementId),
    index("defectives_brand").on(t.brandId),
    index("defectives_challan").on(t.challanId).where(sql`challan_id is not null`),
    index("defectives_state").on(t.state, t.settledOn, t.id),
  ],
);

/** How long a brand allows for a defective to come back, where that is not the usual time. */
export const returnTerms = pgTable("return_terms", {
  brandId: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: "cascade" }),
  days: integer().notNull(),
});
