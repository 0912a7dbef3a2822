import { boolean, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, day, id, instant } from "./columns";

/** One template sent to many numbers. Its recipients are the outbox rows of the batch `broadcast:ID`. */
export const broadcasts = pgTable(
  "broadcasts",
  {
    id: id(),
    /** The provider, template and header media. With a recipient's values, it tells a repeat. */
    fingerprint: text().notNull(),
    provider: text({ enum: ["meta", "gateway"] }).notNull(),
    /** As it was when submitted. */
    template: jsonb().notNull(),
    media: jsonb(),
    marketing: boolean().notNull(),
    /** What ends in the range that the numbers were fetched by. Empty for a range of follow-ups. */
    audience: text({ enum: ["contracts", "warranties"] }),
    rangeFrom: day(),
    rangeTo: day(),
    actorName: text().notNull(),
    pauseReason: text(),
    cancelledAt: instant(),
    createdAt: createdAt(),
  },
  (t) => [index("broadcasts_fingerprint").on(t.fingerprint)],
);

/** The furthest status that Meta has reported. It is apart from the outbox, since it can arrive before the receipt. */
export const whatsappStatuses = pgTable(
  "whatsapp_statuses",
  {
    receipt: text().primaryKey(),
    status: text({ enum: ["sent", "failed", "delivered", "read"] }).notNull(),
    reason: text(),
    errorCode: integer(),
    /** Meta's id for the recipient, which is all that a reply from a username may carry. */
    userId: text(),
  },
  (t) => [index("whatsapp_statuses_user").on(t.userId)],
);

/** What an admin said a gateway template is, since the gateway does not class them. */
export const templateKinds = pgTable("template_kinds", {
  templateId: text().primaryKey(),
  /** The answer lapses when the template says something else. */
  wording: text().notNull(),
  marketing: boolean().notNull(),
});
