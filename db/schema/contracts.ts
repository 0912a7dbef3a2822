import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, isPhone, isTrimmedText, money } from "./columns";
import { brands, engineers, products } from "./masters";

/** What is on offer. A contract copies what it takes from here. */
export const contractPlans = pgTable(
  "contract_plans",
  {
    id: id(),
    name: text().notNull(),
    months: integer().notNull(),
    /** With its tax. */
    price: money().notNull(),
    visits: integer().notNull(),
    partsCovered: boolean().notNull(),
    active: boolean().notNull().default(true),
  },
  (t) => [
    check("contract_plans_name_trimmed", isTrimmedText(t.name)),
    check("contract_plans_terms", sql`${t.months} >= 1 and ${t.visits} >= 0 and ${t.price} >= 0`),
    uniqueIndex("contract_plans_name_unique").on(sql`lower(${t.name})`),
  ],
);

/** One appliance's cover for one term. It finds its customer by mobile, as a call does. */
export const contracts = pgTable(
  "contracts",
  {
    id: id(),
    mobile: text().notNull(),
    name: text().notNull(),
    address: text(),
    brandId: integer()
      .notNull()
      .references(() => brands.id),
    productId: integer()
      .notNull()
      .references(() => products.id),
    model: text(),
    serial: text(),
    planId: integer().references(() => contractPlans.id),
    planName: text(),
    startsOn: day().notNull(),
    /** The last day of cover. */
    endsOn: day().notNull(),
    /** With its tax. */
    price: money().notNull(),
    partsCovered: boolean().notNull(),
    renewsId: integer().references((): AnyPgColumn => contracts.id),
    /** It came from a spreadsheet, so it was billed and paid elsewhere. */
    imported: boolean().notNull().default(false),
    /** What its row said, by which the same file is known again. */
    importKey: text(),
    soldOn: day().notNull(),
    soldByName: text().notNull(),
    soldOnCallId: integer().references(() => calls.id, { onDelete: "set null" }),
    /** These two are for one that was sold from a phone. */
    engineerId: integer().references(() => engineers.id),
    eventKey: text(),
    cancelledOn: day(),
    cancelledByName: text(),
    cancelReason: text(),
    createdAt: createdAt(),
  },
  (t) => [
    check("contracts_mobile_digits", isPhone(t.mobile)),
    check("contracts_terms", sql`${t.startsOn} <= ${t.endsOn} and ${t.price} >= 0`),
    uniqueIndex("contracts_renewed_once").on(t.renewsId).where(sql`cancelled_on is null`),
    index("contracts_mobile").on(t.mobile),
    index("contracts_serial").on(sql`lower(${t.serial})`),
    index("contracts_ends_on").on(t.endsOn),
    index("contracts_sold_on_call").on(t.soldOnCallId).where(sql`sold_on_call_id is not null`),
  ],
);

/** The services that a contract promises. Where each stands is read from its call. */
export const contractServices = pgTable(
  "contract_services",
  {
    id: id(),
    contractId: integer()
      .notNull()
      .references(() => contracts.id, { onDelete: "cascade" }),
    dueOn: day().notNull(),
    /** Stays when the call is erased, so that the schedule does not bring it back. */
    raisedOn: day(),
    callId: integer().references(() => calls.id, { onDelete: "set null" }),
    /** Done before the contract was imported. */
    doneEarlier: boolean().notNull().default(false),
  },
  (t) => [
    index("contract_services_contract").on(t.contractId, t.dueOn),
    index("contract_services_to_raise").on(t.dueOn).where(sql`raised_on is null and not done_earlier`),
    uniqueIndex("contract_services_call").on(t.callId),
  ],
);
