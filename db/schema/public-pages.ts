import { sql } from "drizzle-orm";
import { boolean, check, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, isTrimmedText } from "./columns";
import { storedFiles } from "./media";

export const business = pgTable(
  "business",
  { only: boolean().primaryKey().default(true), name: text().notNull(), phone: text() },
  (t) => [
    check("business_one_row", sql`${t.only}`),
    check("business_name_trimmed", isTrimmedText(t.name)),
    check("business_phone_written", sql`${t.phone} ~ '^[0-9 ()+-]{8,30}$'`),
  ],
);

export const banners = pgTable(
  "banners",
  {
    id: id(),
    name: text().notNull(),
    imageId: uuid()
      .notNull()
      .unique("banners_image_unique")
      .references(() => storedFiles.id),
    active: boolean().notNull().default(true),
    createdAt: createdAt(),
  },
  (t) => [check("banners_name_trimmed", isTrimmedText(t.name))],
);

/** Signs tracking links. It is kept with the data, so that links outlive a restore or a move. */
export const trackingKeys = pgTable(
  "tracking_keys",
  { only: boolean().primaryKey().default(true), key: text().notNull() },
  (t) => [check("tracking_keys_one_row", sql`${t.only}`)],
);
