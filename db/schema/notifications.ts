import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, id, instant } from "./columns";
import { engineers } from "./masters";

const engineerId = () =>
  integer()
    .notNull()
    .references(() => engineers.id, { onDelete: "cascade" });

/** The generated VAPID pair. It is kept here because every copy of the server must sign with the same one. */
export const pushKeys = pgTable(
  "push_keys",
  { only: boolean().primaryKey().default(true), publicKey: text().notNull(), privateKey: text().notNull() },
  (t) => [check("push_keys_one_row", sql`${t.only}`)],
);

export const pushDevices = pgTable(
  "push_devices",
  {
    id: id(),
    engineerId: engineerId(),
    /** The engineer's at the time. Whatever ends their sessions also silences the device. */
    credentialVersion: integer().notNull(),
    endpoint: text().notNull().unique("push_devices_endpoint_unique"),
    p256dh: text("p256dh").notNull(),
    auth: text().notNull(),
    /** Where the device reaches Callbook. */
    origin: text(),
    registeredAt: createdAt(),
  },
  (t) => [index("push_devices_engineer").on(t.engineerId)],
);

/** What a call's engineer was last told of it, and whether they have looked. */
export const jobNotices = pgTable(
  "job_notices",
  {
    callId: integer()
      .primaryKey()
      .references(() => calls.id, { onDelete: "cascade" }),
    engineerId: engineerId(),
    /** These two are null for a job that was opened without a notification, such as an imported one. */
    batch: text(),
    notifiedAt: instant(),
    devices: integer().notNull().default(0),
    openedAt: instant(),
  },
  (t) => [
    index("job_notices_batch").on(t.batch),
    index("job_notices_engineer").on(t.engineerId, t.notifiedAt),
  ],
);
