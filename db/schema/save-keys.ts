import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { createdAt } from "./columns";

/** What each keyed write answered, so that the same write sent again gets that answer and changes nothing. */
export const saveKeys = pgTable(
  "save_keys",
  {
    /** Role and id, such as `admin:1`. */
    actor: text().notNull(),
    operation: text().notNull(),
    key: text().notNull(),
    /** Of the input, which is not kept because it may hold a password. */
    signature: text().notNull(),
    /** JSON. Empty only inside the transaction that makes the row. */
    answer: text(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.actor, table.operation, table.key] }),
    index("save_keys_created_at").on(table.createdAt),
  ],
);
