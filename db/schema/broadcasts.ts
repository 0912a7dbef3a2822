import { boolean, index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "./columns";

/** One template sent to many numbers. Its recipients are the outbox rows of the batch `broadcast:ID`. */
export const broadcasts = pgTable(
  "broadcasts",
  {
    id: id(),
    /** A hash of what was submitted, by which a repeated Submit is known. */
    fingerprint: text().notNull(),
    provider: text({ enum: ["meta", "gateway"] }).notNull(),
    /** As it was when submitted. */
    template: jsonb().notNull(),
    media: jsonb(),
    marketing: boolean().notNull(),
    actorName: text().notNull(),
    pauseReason: text(),
    cancelledAt: instant(),
    createdAt: createdAt(),
  },
  (t) => [index("broadcasts_fingerprint").on(t.fingerprint)],
);

/** The furthest status that Meta has reported. It is apart from the outbox, since it can arrive before the receipt. */
export const whatsappStatuses = pgTable("whatsapp_statuses", {
  receipt: text().primaryKey(),
  status: text({ enum: ["sent", "failed", "delivered", "read"] }).notNull(),
  reason: text(),
});
