import { type SQL, sql } from "drizzle-orm";
import {
  boolean,
  check,
  foreignKey,
  index,
  integer,
  pgSequence,
  pgTable,
  text,
  timestamp,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { teamLeaders } from "./accounts";
import { createdAt, day, id, instant, isPhone, isTrimmedText, money } from "./columns";
import { brands, engineers, jobStatuses, products, serviceTypes, warranties } from "./masters";

/** An empty term counts as 0, and the result is empty when every term is. */
function sumOfTerms(added: string[], subtracted: string[]): SQL {
  const orZero = (column: string): string => `coalesce(${column}, 0)`;
  const sum = [added.map(orZero).join(" + "), ...subtracted.map(orZero)].join(" - ");
  return sql.raw(`case when num_nonnulls(${[...added, ...subtracted].join(", ")}) > 0 then ${sum} end`);
}

// A line break between the fields keeps a search from matching across two of them.
const asLines = (columns: string[]): string =>
  columns.map((column) => `coalesce(${column}, '')`).join(" || E'\\n' || ");

const searchedFields = asLines([
  "contact_number",
  "whatsapp_number",
  "call_number",
  "customer_name",
  "indoor_serial",
  "outdoor_serial",
]);

/**
 * All that search reads. With one index over it, a single look-up finds the calls that have every word. It has no
 * column, since adding a computed column rewrites the table and all its indexes.
 */
export const wideText = sql.raw(
  `(calls.search_text || E'\\n' || lower(${asLines(["calls.address", "calls.route", "calls.pincode"])}))`,
);

const notInBin = sql`deleted_at is null`;
const hasSecondNumber = sql`whatsapp_number <> contact_number`;

/** The optional fields that an import stages just as a call stores them. */
export const plainCallColumns = () => ({
  callNumber: text(),
  visitDate: day(),
  address: text(),
  route: text(),
  whatsappNumber: text(),
  tat: integer(),
  remarks: text(),
  parts: text(),
  modelNumber: text(),
  indoorSerial: text(),
  outdoorSerial: text(),
  actualReceive: text(),
  purchaseDate: day(),
  followUpDate: day(),
  gdDate: day(),
  collected: money(),
  commissionOw: money(),
  serviceCharge: money(),
  commissionDate: day(),
  nps: money(),
  incentive: money(),
  advance: money(),
  approval: money(),
  commissionIw: money(),
  partAmount: money(),
  pincode: text(),
  dueAt: timestamp({ withTimezone: true, mode: "string" }),
  workDone: text(),
});

export const calls = pgTable(
  "calls",
  {
    id: id(),
    /** Raised by a trigger on every change. */
    version: integer().notNull().default(1),
    ...plainCallColumns(),
    callDate: day().notNull(),
    brandId: integer()
      .notNull()
      .references(() => brands.id),
    customerName: text().notNull(),
    contactNumber: text().notNull(),
    engineerId: integer().references(() => engineers.id),
    productId: integer()
      .notNull()
      .references(() => products.id),
    warrantyId: integer()
      .notNull()
      .references(() => warranties.id),
    serviceTypeId: integer()
      .notNull()
      .references(() => serviceTypes.id),
    jobStatusId: integer().notNull(),
    /** The status's switch, copied here for the indexes. A foreign key keeps the two equal. */
    closed: boolean().notNull(),
    /** What Actual Receive was said to be when it was entered, if anyone said. */
    actualKind: text({ enum: ["amount", "code"] }),
    /** Actual Receive as a number, where it was entered as an amount. */
    actualAmount: money(),
    /** Whether Amount Missmatched lists the call. Kept with its balances. */
    mismatched: boolean().notNull().default(false),
    amountReceived: money().generatedAlwaysAs(sumOfTerms(["collected"], ["commission_ow"])),
    /** What its engineer has been paid, where that is not the commission. A copy of its lines. */
    commissionPaid: money(),
    totalAmount: money().generatedAlwaysAs(
      sumOfTerms(["service_charge", "incentive", "nps", "approval"], ["advance", "commission_iw"]),
    ),
    teamLeaderId: integer().references(() => teamLeaders.id),
    searchText: text().generatedAlwaysAs(sql.raw(`lower(${searchedFields})`)),
    createdAt: createdAt(),
    deletedAt: instant(),
  },
  (t) => [
    foreignKey({
      name: "calls_job_status_fk",
      columns: [t.jobStatusId, t.closed],
      foreignColumns: [jobStatuses.id, jobStatuses.closesCall],
    }).onUpdate("cascade"),
    check("calls_call_number_trimmed", isTrimmedText(t.callNumber)),
    check("calls_customer_name_trimmed", isTrimmedText(t.customerName)),
    check("calls_contact_number_digits", isPhone(t.contactNumber)),
    check("calls_whatsapp_number_digits", isPhone(t.whatsappNumber)),
    check("calls_tat_positive", sql`${t.tat} >= 1`),
    check("calls_pincode_digits", sql`${t.pincode} ~ '^[1-9][0-9]{5}$'`),
    uniqueIndex("calls_call_number_unique").on(sql`lower(${t.callNumber})`),
    index("calls_contact_number").on(t.contactNumber, t.callDate),
    // A customer's numbers are looked up both ways before each WhatsApp message.
    index("calls_mobiles_of_whatsapp").on(t.whatsappNumber, t.contactNumber).where(hasSecondNumber),
    index("calls_whatsapps_of_mobile").on(t.contactNumber, t.whatsappNumber).where(hasSecondNumber),
    // The trailing columns let a deep page be found without reading the calls before it.
    index("calls_gd_order")
      .on(t.closed, sql`coalesce(gd_date, call_date) desc`, sql`id desc`, t.gdDate, t.callDate)
      .where(notInBin),
    index("calls_visit_order")
      .on(t.closed, sql`visit_order(closed, visit_date)`, sql`id desc`, t.visitDate)
      .where(notInBin),
    // Without these, deleting a master reads every call, and undoing an import can delete thousands of masters.
    index("calls_brand").on(t.brandId),
    index("calls_product").on(t.productId),
    index("calls_warranty").on(t.warrantyId),
    index("calls_service_type").on(t.serviceTypeId),
    index("calls_job_status").on(t.jobStatusId),
    index("calls_engineer").on(t.engineerId, t.closed).where(notInBin),
    // Holds every column that the overview reads of an open call, so that it never visits the table.
    index("calls_open")
      .on(t.callDate, t.visitDate, t.followUpDate, t.engineerId, t.closed, t.deletedAt)
      .where(sql`${notInBin} and not closed`),
    // Not partial, because the planner takes no statistics from a partial index.
    index("calls_indoor_serial").on(sql`lower(${t.indoorSerial})`),
    index("calls_outdoor_serial").on(sql`lower(${t.outdoorSerial})`),
    index("calls_call_date").on(t.callDate).where(notInBin),
    index("calls_gd_date").on(t.gdDate).where(notInBin),
    index("calls_visit_date").on(t.visitDate).where(notInBin),
    index("calls_follow_up_date").on(t.followUpDate).where(sql`${notInBin} and follow_up_date is not null`),
    index("calls_purchase_date")
      .on(t.productId, t.purchaseDate)
      .where(sql`${notInBin} and purchase_date is not null`),
    // Every statement counts the closed calls that lack a GD date, and most of those are cancelled ones without money.
    index("calls_undated")
      .on(t.jobStatusId, t.brandId, t.engineerId, t.warrantyId, t.totalAmount, t.commissionOw, t.partAmount)
      .where(sql`${notInBin} and closed and gd_date is null`),
    index("calls_pincode").on(t.pincode).where(sql`${notInBin} and pincode is not null`),
    index("calls_due_at").on(t.closed, t.dueAt).where(sql`${notInBin} and due_at is not null`),
    index("calls_mismatched")
      .on(t.closed, sql`coalesce(gd_date, call_date) desc`, sql`id desc`)
      .where(sql`${notInBin} and mismatched`),
    // An export finds the start of a late batch here, without reading the calls before it.
    index("calls_not_in_bin").on(t.id).where(notInBin),
    index("calls_in_bin").on(t.deletedAt).where(sql`deleted_at is not null`),
    // Whoever fills its list of new entries has to merge it. At 32 MB, the schedule does so long before a save could.
    index("calls_wide_search")
      .using("gin", sql`${wideText} gin_trgm_ops`)
      .with({ gin_pending_list_limit: 32_768 }),
  ],
);

export const ownCallNumbers = pgSequence("own_call_numbers");
