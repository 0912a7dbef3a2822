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
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, isTrimmedText, money } from "./columns";
import { contracts } from "./contracts";
import { brands } from "./masters";

const rate = () => numeric({ precision: 5, scale: 2, mode: "number" });

/** Each save adds a row, and the latest is in force. A document keeps the row of its day. */
export const billingProfiles = pgTable(
  "billing_profiles",
  {
    id: id(),
    legalName: text().notNull(),
    address: text().notNull(),
    phone: text(),
    scheme: text({ enum: ["regular", "composition", "unregistered"] }).notNull(),
    gstin: text(),
    upiId: text(),
    bank: text(),
    /** A small picture, as a data address. */
    logo: text(),
    terms: text(),
    /** What the price list and the catalogue's prices are, and so how a new bill starts. */
    pricesIncludeTax: boolean().notNull(),
    /** These three fill a line that has no code or rate of its own. */
    labourHsn: text().notNull(),
    partsHsn: text().notNull(),
    gstRate: rate().notNull(),
    /** With its tax. */
    visitingCharge: money(),
    /** Money from before this day was billed elsewhere. */
    startDay: day().notNull(),
    series: jsonb().notNull(),
    ledgers: jsonb().notNull(),
    byName: text().notNull(),
    createdAt: createdAt(),
  },
  (t) => [check("billing_profiles_registered", sql`(${t.scheme} = 'unregistered') = (${t.gstin} is null)`)],
);

/** The price list. A bill copies what it takes from here. */
export const services = pgTable(
  "services",
  {
    id: id(),
    name: text().notNull(),
    hsn: text(),
    gstRate: rate(),
    price: money().notNull(),
    /** Whether it is free on a call that the brand pays for. */
    covered: boolean().notNull().default(false),
  },
  (t) => [
    check("services_name_trimmed", isTrimmedText(t.name)),
    uniqueIndex("services_name_unique").on(sql`lower(${t.name})`),
  ],
);

const documentColumns = () => ({
  /** The secret in its link. */
  token: text().notNull(),
  day: day().notNull(),
  profileId: integer()
    .notNull()
    .references(() => billingProfiles.id),
  buyer: jsonb().notNull(),
  /** The call and its appliance, as they were that day. */
  job: jsonb(),
  pricesIncludeTax: boolean().notNull(),
  interState: boolean().notNull(),
  lines: jsonb().notNull(),
  taxable: money().notNull(),
  cgst: money().notNull(),
  sgst: money().notNull(),
  igst: money().notNull(),
  roundOff: money().notNull(),
  total: money().notNull(),
  /** Of the phone's event that made it. */
  eventKey: text(),
  byName: text().notNull(),
  createdAt: createdAt(),
});

const ADDS_UP = sql`least(taxable, cgst, sgst, igst, total) >= 0 and taxable + cgst + sgst + igst + round_off = total`;

/** Only the answer ever changes. Other figures are a new version, and a call's latest is the one that counts. */
export const estimates = pgTable(
  "estimates",
  {
    id: id(),
    callId: integer()
      .notNull()
      .references(() => calls.id, { onDelete: "cascade" }),
    version: integer().notNull(),
    ...documentColumns(),
    /** Due if it is declined, with its tax. */
    visitingCharge: money(),
    state: text({ enum: ["waiting", "approved", "declined", "withdrawn"] })
      .notNull()
      .default("waiting"),
    decidedOn: day(),
    /** Empty when the customer answered on the link. */
    recordedByName: text(),
  },
  (t) => [
    check("estimates_add_up", ADDS_UP),
    uniqueIndex("estimates_version").on(t.callId, t.version),
    uniqueIndex("estimates_token").on(t.token),
    index("estimates_day").on(t.day),
  ],
);

/** Invoices and credit notes. A row is never deleted, and only being cancelled or a merge of brands changes it. */
export const invoices = pgTable(
  "invoices",
  {
    id: id(),
    number: text().notNull(),
    /** The number with `#` in place of its serial. */
    series: text().notNull(),
    /** In which its financial year starts. */
    year: integer().notNull(),
    serial: integer().notNull(),
    callId: integer().references(() => calls.id),
    contractId: integer().references(() => contracts.id),
    /** The call's latest estimate when this was issued. */
    estimateId: integer().references(() => estimates.id),
    brandId: integer().references(() => brands.id),
    /** The month of the brand's calls, such as `2026-04`. */
    brandMonth: text(),
    /** In a credit note, which also repeats its invoice's call, contract or brand. */
    correctsId: integer().references((): AnyPgColumn => invoices.id),
    reason: text(),
    ...documentColumns(),
    cancelledOn: day(),
    cancelledByName: text(),
    cancelReason: text(),
  },
  (t) => [
    check("invoices_add_up", ADDS_UP),
    check("invoices_one_payer", sql`${t.callId} is null or ${t.brandId} is null`),
    uniqueIndex("invoices_number").on(t.year, sql`upper(${t.number})`),
    uniqueIndex("invoices_serial").on(t.year, t.series, t.serial),
    uniqueIndex("invoices_token").on(t.token),
    index("invoices_call").on(t.callId),
    index("invoices_contract").on(t.contractId).where(sql`contract_id is not null`),
    index("invoices_estimate").on(t.estimateId).where(sql`estimate_id is not null`),
    index("invoices_brand").on(t.brandId, t.brandMonth).where(sql`brand_id is not null`),
    index("invoices_corrected").on(t.correctsId).where(sql`corrects_id is not null`),
    index("invoices_day").on(t.day),
    index("invoices_to_firms").on(t.id).where(sql`buyer ->> 'gstin' is not null`),
  ],
);

/** The list attached to a brand's invoice. */
export const invoiceCalls = pgTable(
  "invoice_calls",
  {
    invoiceId: integer()
      .notNull()
      .references(() => invoices.id),
    callId: integer()
      .notNull()
      .references(() => calls.id),
    /** False once the invoice is cancelled or wholly credited, which frees the call to be billed again. */
    stands: boolean().notNull().default(true),
    callNumber: text(),
    gdDate: day().notNull(),
    customerName: text().notNull(),
    product: text().notNull(),
    serviceCharge: money(),
    incentive: money(),
    nps: money(),
    approval: money(),
    amount: money().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.callId, t.invoiceId] }),
    uniqueIndex("invoice_calls_billed_once").on(t.callId).where(sql`stands`),
    index("invoice_calls_invoice").on(t.invoiceId),
  ],
);

/** What a brand paid on an invoice that no payout file shows. A reversal has the opposite amounts. */
export const brandReceipts = pgTable(
  "brand_receipts",
  {
    id: id(),
    invoiceId: integer()
      .notNull()
      .references(() => invoices.id),
    amount: money().notNull(),
    tds: money().notNull(),
    day: day().notNull(),
    reference: text(),
    reversesId: integer().references((): AnyPgColumn => brandReceipts.id),
    byName: text().notNull(),
    createdAt: createdAt(),
  },
  (t) => [
    uniqueIndex("brand_receipts_reversed_once").on(t.reversesId),
    index("brand_receipts_invoice").on(t.invoiceId),
  ],
);

/** A month's latest row says whether it is locked. */
export const monthLocks = pgTable(
  "month_locks",
  {
    id: id(),
    month: text().notNull(),
    locked: boolean().notNull(),
    /** Sums up the month's money as it then stood, so that a later change is seen. Empty if it had none. */
    moneyStamp: text(),
    day: day().notNull(),
    byName: text().notNull(),
    createdAt: createdAt(),
  },
  (t) => [index("month_locks_month").on(t.month, t.id)],
);

/** The calls, contracts and brands' invoices whose bills and money differ, so that dues never read the settled ones. */
export const openAccounts = pgTable(
  "open_accounts",
  {
    callId: integer().references(() => calls.id, { onDelete: "cascade" }),
    contractId: integer().references(() => contracts.id, { onDelete: "cascade" }),
    invoiceId: integer().references(() => invoices.id),
  },
  (t) => [
    check("open_accounts_one_owner", sql`num_nonnulls(${t.callId}, ${t.contractId}, ${t.invoiceId}) = 1`),
    uniqueIndex("open_accounts_call").on(t.callId).where(sql`call_id is not null`),
    uniqueIndex("open_accounts_contract").on(t.contractId).where(sql`contract_id is not null`),
    uniqueIndex("open_accounts_invoice").on(t.invoiceId).where(sql`invoice_id is not null`),
  ],
);
