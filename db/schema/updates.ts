import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { instant } from "./columns";
import { contracts } from "./contracts";
import { outbox } from "./outbox";

const kind = () =>
  text({
    enum: ["received", "visit", "visitOff", "onTheWay", "part", "estimate", "finished", "contractEnding"],
  });

/** What an admin chose for one kind of automatic update. */
export const updateTemplates = pgTable("update_templates", {
  kind: kind().primaryKey(),
  active: boolean().notNull(),
  provider: text({ enum: ["meta", "gateway"] }).notNull(),
  /** As it was when chosen. */
  template: jsonb().notNull(),
  fills: jsonb().notNull(),
  /** What the provider last held against the template or the account. The next message that leaves clears it. */
  fault: text(),
});

/** Where customers reach the site. A message has no request to learn that from. */
export const publicAddress = pgTable(
  "public_address",
  { only: boolean().primaryKey().default(true), origin: text().notNull() },
  (t) => [check("public_address_one_row", sql`${t.only}`)],
);

/** What an outbox row is to tell a customer. Its words are worked out as it leaves. */
export const customerUpdates = pgTable(
  "customer_updates",
  {
    messageId: bigint({ mode: "number" })
      .primaryKey()
      .references(() => outbox.id, { onDelete: "cascade" }),
    kind: kind().notNull(),
    callId: integer().references(() => calls.id, { onDelete: "cascade" }),
    contractId: integer().references(() => contracts.id, { onDelete: "cascade" }),
    /** The import that alone caused it, whose undo withdraws it. */
    importId: integer(),
    /** The time of the latest change behind it, which is also that of the change's history. */
    causedAt: instant().notNull().defaultNow(),
    /** The visit's day and slot before the first of those changes. */
    formerNews: text(),
    /** Tells one event from the next. It and the words are set as the message leaves. */
    news: text(),
    words: text(),
  },
  (t) => [
    check("customer_updates_one_subject", sql`num_nonnulls(${t.callId}, ${t.contractId}) = 1`),
    index("customer_updates_call").on(t.callId),
    index("customer_updates_contract").on(t.contractId).where(sql`contract_id is not null`),
  ],
);
