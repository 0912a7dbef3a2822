import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, instant } from "./columns";

/** One message to one recipient. It commits with the change that caused it, and is sent afterwards. */
export const outbox = pgTable(
  "outbox",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    channel: text({ enum: ["push", "whatsapp"] }).notNull(),
    /** Shared by the rows of one message to several recipients. */
    batch: text().notNull(),
    /** The channel decides what these two hold. */
    recipient: text().notNull(),
    payload: jsonb().notNull(),
    state: text({ enum: ["waiting", "held", "sending", "sent", "failed", "unknown", "skipped", "cancelled"] })
      .notNull()
      .default("waiting"),
    /** It is about one customer's own job, and goes before the rest of its channel. */
    ahead: boolean().notNull().default(false),
    /** Raised with each lease, so that it also tells one lease from the next. */
    attempts: integer().notNull().default(0),
    /** While waiting, the next attempt. While sending, the end of the lease. Once failed, the earliest retry. */
    dueAt: instant().notNull().defaultNow(),
    /** Why the last attempt did not succeed, in the office's terms. */
    reason: text(),
    /** The provider's id for a sent message. */
    receipt: text(),
    createdAt: createdAt(),
    finishedAt: instant(),
  },
  (t) => [
    index("outbox_due").on(t.channel, t.state, t.dueAt, t.id).where(sql`state in ('waiting', 'sending')`),
    index("outbox_ahead").on(t.channel, t.dueAt, t.id).where(sql`ahead and state = 'waiting'`),
    index("outbox_batch").on(t.batch),
    index("outbox_receipt").on(t.receipt).where(sql`receipt is not null`),
    index("outbox_failed").on(t.recipient).where(sql`state = 'failed'`),
    index("outbox_finished").on(t.channel, t.finishedAt),
  ],
);
