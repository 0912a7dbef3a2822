import { sql } from "drizzle-orm";
import { type AnyPgColumn, check, index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, money } from "./columns";
import { contracts } from "./contracts";
import { engineers } from "./masters";

/** What the office has received of the cash that engineers took. Rows are only added. */
export const handIns = pgTable(
  "hand_ins",
  {
    id: id(),
    callId: integer().references(() => calls.id),
    contractId: integer().references(() => contracts.id),
    engineerId: integer().references(() => engineers.id),
    /** Negative in a reversal. */
    amount: money().notNull(),
    /** `earlier` was settled before this ledger knew of it. `noted` follows an amount put in Actual Receive. */
    method: text({ enum: ["cash", "upi", "earlier", "noted"] }).notNull(),
    /** Empty for a noted amount that is in no day's takings, such as an imported one. */
    day: day(),
    takenById: integer(),
    takenByName: text().notNull(),
    reversesId: integer().references((): AnyPgColumn => handIns.id),
    createdAt: createdAt(),
  },
  (t) => [
    check(
      "hand_ins_sign",
      sql`${t.amount} <> 0 and (${t.method} = 'noted' or (${t.amount} < 0) = (${t.reversesId} is not null))`,
    ),
    check(
      "hand_ins_method",
      sql`${t.method} in ('cash', 'upi', 'earlier', 'noted') and (${t.day} is not null or ${t.method} = 'noted')`,
    ),
    uniqueIndex("hand_ins_reversed_once").on(t.reversesId).where(sql`reverses_id is not null`),
    check("hand_ins_one_owner", sql`num_nonnulls(${t.callId}, ${t.contractId}) = 1`),
    index("hand_ins_call").on(t.callId),
    index("hand_ins_contract").on(t.contractId).where(sql`contract_id is not null`),
    index("hand_ins_engineer").on(t.engineerId, t.id),
    index("hand_ins_day").on(t.day).where(sql`day is not null`),
  ],
);

/** A row for cash that was settled before Callbook, or its reversal. Nobody here took that cash. */
export const SETTLED_EARLIER = sql`(hand_ins.method = 'earlier' and hand_ins.taken_by_id is null)`;
