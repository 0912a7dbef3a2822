import { bigint, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt } from "./columns";

/** Values are text. A reference also keeps the names, which outlive a merged or deleted master. */
export type StoredChange = { from: string | null; to: string | null; fromName?: string; toName?: string };

/** Written by the triggers on `calls`, so that no path can change a field unrecorded, and by `changeCallMedia`. */
export const callHistory = pgTable(
  "call_history",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    callId: integer()
      .notNull()
      .references(() => calls.id, { onDelete: "cascade" }),
    at: createdAt(),
    action: text({ enum: ["created", "updated", "deleted", "restored"] }).notNull(),
    actorRole: text().notNull(),
    actorId: integer(),
    actorName: text().notNull(),
    /** What made the change, when it was not one call being saved. */
    source: text({
      enum: [
        "import",
        "undo",
        "dispatch",
        "board",
        "plan",
        "unplan",
        "merge",
        "rates",
        "commission",
        "settlement",
        "lateWork",
        "contract",
        "parts",
      ],
    }),
    /** The import that made the change or was undone. */
    importId: integer(),
    /** Keyed by column name. */
    changes: jsonb().$type<Record<string, StoredChange>>(),
  },
  (t) => [index("call_history_call").on(t.callId)],
);
