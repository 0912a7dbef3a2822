import { pgTable, text } from "drizzle-orm/pg-core";
import { createdAt } from "./columns";

/** Columns of numbers pasted into the search. An address is too short to hold one, so it holds the key. */
export const pastedLists = pgTable("pasted_lists", {
  key: text().primaryKey(),
  lines: text().array().notNull(),
  /** The lines that read as a mobile, in ten digits. */
  phones: text().array().notNull(),
  createdAt: createdAt(),
});
