import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, numeric, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, instant, money } from "./columns";
import { brands, engineers, products, serviceTypes, warranties } from "./masters";

/**
 * An empty master means any. Amounts never change: a new price is a new row, and a mistake is marked as removed.
 * Nothing is unique, because a merge of masters can make twins.
 */
export const rates = pgTable(
  "rates",
  {
    id: id(),
    startsOn: day().notNull(),
    engineerId: integer().references(() => engineers.id),
    brandId: integer().references(() => brands.id),
    productId: integer().references(() => products.id),
    serviceTypeId: integer().references(() => serviceTypes.id),
    warrantyId: integer().references(() => warranties.id),
    serviceCharge: money(),
    incentive: money(),
    withinDays: integer(),
    commission: money(),
    commissionPercent: numeric({ precision: 5, scale: 2 }),
    addedBy: text().notNull(),
    createdAt: createdAt(),
    removedBy: text(),
    removedAt: instant(),
  },
  (t) => [
    check(
      "rates_has_amount",
      sql`num_nonnulls(${t.serviceCharge}, ${t.incentive}, ${t.commission}, ${t.commissionPercent}) > 0`,
    ),
    check(
      "rates_not_negative",
      sql`least(${t.serviceCharge}, ${t.incentive}, ${t.withinDays}, ${t.commission}) >= 0`,
    ),
    check("rates_incentive_has_days", sql`(${t.incentive} is null) = (${t.withinDays} is null)`),
    check("rates_one_commission", sql`${t.commission} is null or ${t.commissionPercent} is null`),
    check("rates_percent_range", sql`${t.commissionPercent} between 0 and 100`),
    check("rates_removed_by_someone", sql`(${t.removedAt} is null) = (${t.removedBy} is null)`),
  ],
);

/** Keyed by the call's field. */
export type GivenFigures = Partial<Record<string, { amount: string; rateId: number }>>;

/** A call with a row here follows its rates. One without is priced only by finishing it or by applying rates. */
export const callRates = pgTable("call_rates", {
  callId: integer()
    .primaryKey()
    .references(() => calls.id, { onDelete: "cascade" }),
  /** The rates that won when they were last looked up, the strongest first. A later payment is priced by these. */
  rateIds: integer().array().notNull(),
  /** The warranty's switch at that time. */
  brandPays: boolean().notNull(),
  /** What the rates wrote. A figure of the call that differs was typed or imported. */
  given: jsonb().$type<GivenFigures>().notNull(),
});
