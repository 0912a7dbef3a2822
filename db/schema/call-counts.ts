import { boolean, integer, pgSequence, pgTable } from "drizzle-orm/pg-core";

/**
 * How many calls outside the bin have each mix of values, as sums of `calls`. Triggers only ever add rows,
 * so that a save never waits for an import, and now and then fold the rows together.
 */
export const callCounts = pgTable("call_counts", {
  brandId: integer().notNull(),
  jobStatusId: integer().notNull(),
  warrantyId: integer().notNull(),
  serviceTypeId: integer().notNull(),
  teamLeaderId: integer(),
  closed: boolean().notNull(),
  noEngineer: boolean().notNull(),
  followUp: boolean().notNull(),
  noCommissionOw: boolean().notNull(),
  mismatched: boolean().notNull(),
  calls: integer().notNull(),
});

/** Ticks once for each row added to `call_counts`, to time the folding. */
export const callCountTicks = pgSequence("call_count_ticks");
