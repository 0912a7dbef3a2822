import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day } from "./columns";
import { engineers } from "./masters";

/** What the customer said of a finished job, once. */
export const ratings = pgTable(
  "ratings",
  {
    callId: integer()
      .primaryKey()
      .references(() => calls.id, { onDelete: "cascade" }),
    stars: integer().notNull(),
    comment: text(),
    /** Whose job it was that day, whoever gets the call later. */
    engineerId: integer().references(() => engineers.id, { onDelete: "set null" }),
    day: day().notNull(),
    /** These three say what came of ringing a customer who gave few stars. */
    calledBackOn: day(),
    calledBackByName: text(),
    calledBackNote: text(),
    createdAt: createdAt(),
  },
  (t) => [
    check("ratings_stars", sql`${t.stars} between 1 and 5`),
    index("ratings_to_call_back").on(t.day).where(sql`stars <= 3 and called_back_on is null`),
    index("ratings_day").on(t.day),
    index("ratings_engineer").on(t.engineerId),
  ],
);
