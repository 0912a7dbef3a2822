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
import { createdAt, day, id, money } from "./columns";
import { engineers } from "./masters";

/** Money handed to an engineer. Rows are only added, and a reversal repeats its payout with every figure negated. */
export const commissionPayouts = pgTable(
  "commission_payouts",
  {
    id: id(),
    engineerId: integer()
      .notNull()
      .references(() => engineers.id),
    engineerName: text().notNull(),
    /** What left the drawer or the bank on `day`. It is 0 when the deductions took everything. */
    amount: money().notNull(),
    method: text({ enum: ["cash", "upi", "bank"] }).notNull(),
    day: day().notNull(),
    reference: text(),
    /** The GD dates that it was made for. */
    periodFrom: day().notNull(),
    periodTo: day().notNull(),
    /** The payslip as it stood. */
    calls: integer().notNull(),
    commission: money().notNull(),
    advances: money().notNull(),
    broughtForward: money().notNull(),
    /** `amount` less its lines: deductions that it was too small to bear, or negative, those of earlier payouts. */
    onAccount: money().notNull(),
    paidByName: text().notNull(),
    reversesId: integer().references((): AnyPgColumn => commissionPayouts.id),
    createdAt: createdAt(),
  },
  (t) => [
    check(
      "commission_payouts_sign",
      sql`${t.amount} = 0 or (${t.amount} < 0) = (${t.reversesId} is not null)`,
    ),
    check("commission_payouts_method", sql`${t.method} in ('cash', 'upi', 'bank')`),
    uniqueIndex("commission_payouts_reversed_once").on(t.reversesId),
    index("commission_payouts_engineer").on(t.engineerId, t.id),
    index("commission_payouts_day").on(t.day),
  ],
);

/** What an engineer was paid for a call. A line without a payout came from a Commission Date, and is in no drawer. */
export const commissionLines = pgTable(
  "commission_lines",
  {
    id: id(),
    payoutId: integer().references(() => commissionPayouts.id),
    callId: integer()
      .notNull()
      .references(() => calls.id),
    engineerId: integer().references(() => engineers.id),
    engineerName: text(),
    day: day().notNull(),
    commission: money().notNull(),
    /** How much of the call's Advance was deducted. */
    advance: money().notNull().default("0"),
    /** It settles a difference that an earlier payment left. */
    carried: boolean().notNull().default(false),
    /** Empty for a Commission Date that is older than this table. */
    byName: text(),
    /** The import that brought the Commission Date, whose undo takes the line away. */
    importId: integer(),
    reversesId: integer().references((): AnyPgColumn => commissionLines.id),
    createdAt: createdAt(),
  },
  (t) => [
    index("commission_lines_call").on(t.callId),
    index("commission_lines_payout").on(t.payoutId).where(sql`payout_id is not null`),
    uniqueIndex("commission_lines_reversed_once").on(t.reversesId).where(sql`reverses_id is not null`),
  ],
);

/** The few calls with something to carry forward, so that finding them does not read every line. */
export const carriedCalls = pgTable("carried_calls", {
  callId: integer()
    .primaryKey()
    .references(() => calls.id, { onDelete: "cascade" }),
});
