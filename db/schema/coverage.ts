import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, day, id } from "./columns";
import { engineers } from "./masters";

const engineerId = () =>
  integer()
    .notNull()
    .references(() => engineers.id, { onDelete: "cascade" });

/** What an engineer takes. Without a row he is not planned. */
export const coverages = pgTable(
  "coverages",
  {
    engineerId: engineerId().primaryKey(),
    pincodes: text().array().notNull(),
    routes: text().array().notNull(),
    /** No foreign key holds these: a save locks the values, and a delete looks here first. */
    productIds: integer().array().notNull(),
    brandIds: integer().array().notNull(),
    dailyCapacity: integer().notNull(),
    /** ISO weekdays. */
    weeklyOff: integer().array().notNull(),
  },
  (t) => [
    check("coverages_capacity", sql`${t.dailyCapacity} >= 0`),
    check("coverages_weekdays", sql`${t.weeklyOff} <@ array[1, 2, 3, 4, 5, 6, 7]`),
  ],
);

export const leaves = pgTable(
  "leaves",
  {
    id: id(),
    engineerId: engineerId(),
    firstDay: day().notNull(),
    lastDay: day().notNull(),
    byName: text().notNull(),
    createdAt: createdAt(),
  },
  (t) => [
    check("leaves_in_order", sql`${t.firstDay} <= ${t.lastDay}`),
    index("leaves_engineer").on(t.engineerId, t.lastDay),
  ],
);
