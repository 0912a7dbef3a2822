import { sql } from "drizzle-orm";
import { type AnyPgColumn, check, index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, money } from "./columns";
import { engineers } from "./masters";

/** The cash ledger. Rows are only added, and a trigger carries each one to its call and the call's history. */
export const handIns = pgTable(
  "hand_ins",
  {
    id: id(),
    callId: integer()
      .notNull()
      .references(() => calls.id),
    engineerId: integer().references(() => engineers.id),
    /** Negative in a reversal. */
    amount: money().notNull(),
    /** `earlier` brings forward what Actual Receive counted as received before the first hand-in. */
    method: text({ enum: ["cash", "upi", "earlier"] }).notNull(),
    day: day().notNull(),
    takenById: integer(),
    takenByName: text().notNull(),
    reversesId: integer().references((): AnyPgColumn => handIns.id),
    createdAt: createdAt(),
  },
  (t) => [
    check("hand_ins_sign", sql`${t.amount} <> 0 and (${t.amount} < 0) = (${t.reversesId} is not null)`),
    check("hand_ins_method", sql`${t.method} in ('cash', 'upi', 'earlier')`),
    uniqueIndex("hand_ins_reversed_once").on(t.reversesId),
    index("hand_ins_call").on(t.callId),
    index("hand_ins_engineer").on(t.engineerId, t.id),
    index("hand_ins_day").on(t.day),
  ],
);
