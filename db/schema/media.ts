import { sql } from "drizzle-orm";
import { bigint, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { instant } from "./columns";

/** A row is written before its bytes and deleted after them, so storage never holds a file that is unknown here. */
export const storedFiles = pgTable(
  "stored_files",
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    purpose: text({ enum: ["call", "broadcast", "banner"] }).notNull(),
    backEnd: text({ enum: ["disk", "uploadthing"] }).notNull(),
    name: text().notNull(),
    /** These three are null until the bytes have arrived and been checked. */
    location: text(),
    contentType: text(),
    size: integer(),
    uploaderRole: text().notNull(),
    uploaderId: integer().notNull(),
    callId: integer().references(() => calls.id, { onDelete: "set null" }),
    /** From this time the file lasts only while a call holds it. Null keeps it regardless. */
    expiresAt: instant().default(sql`now() + interval '1 day'`),
  },
  (t) => [
    index("stored_files_call").on(t.callId),
    index("stored_files_unheld").on(t.expiresAt).where(sql`call_id is null`),
  ],
);
