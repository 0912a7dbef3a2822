import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id } from "./columns";
import { callRequests } from "./customers";

/** What a customer asked for on the tracking page. A changed ask is a new row, so staff decide the one that they saw. */
export const customerAsks = pgTable(
  "customer_asks",
  {
    id: id(),
    callId: integer().references(() => calls.id, { onDelete: "cascade" }),
    /** Until the request becomes a call, which takes its asks over. */
    requestId: integer().references(() => callRequests.id, { onDelete: "cascade" }),
    kind: text({ enum: ["move", "cancel"] }).notNull(),
    day: day(),
    slot: text(),
    reason: text(),
    state: text({ enum: ["waiting", "accepted", "declined", "withdrawn", "replaced", "lapsed"] })
      .notNull()
      .default("waiting"),
    decidedByName: text(),
    createdAt: createdAt(),
  },
  (t) => [
    check("customer_asks_one_owner", sql`num_nonnulls(${t.callId}, ${t.requestId}) = 1`),
    check("customer_asks_day_to_move", sql`(${t.kind} = 'move') = (${t.day} is not null)`),
    index("customer_asks_call").on(t.callId),
    index("customer_asks_request").on(t.requestId),
    uniqueIndex("customer_asks_waiting")
      .on(sql`coalesce(call_id, -request_id)`)
      .where(sql`state = 'waiting'`),
  ],
);
