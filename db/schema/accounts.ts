import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant, isPhone, isTrimmedText } from "./columns";

export const credentialColumns = () => ({
  passwordHash: text().notNull(),
  mustChangePassword: boolean().notNull().default(false),
  /** Sessions and tokens carry this number; raising it ends them all. */
  credentialVersion: integer().notNull().default(1),
});

const staffColumns = () => ({
  id: id(),
  name: text().notNull(),
  designation: text(),
  active: boolean().notNull().default(true),
  ...credentialColumns(),
  createdAt: createdAt(),
});

export const admins = pgTable(
  "admins",
  { ...staffColumns(), phone: text().unique("admins_phone_unique"), email: text() },
  (t) => [
    uniqueIndex("admins_email_unique").on(sql`lower(${t.email})`),
    check("admins_name_trimmed", isTrimmedText(t.name)),
    check("admins_phone_digits", isPhone(t.phone)),
    check("admins_phone_or_email", sql`${t.phone} is not null or ${t.email} is not null`),
  ],
);

export const teamLeaders = pgTable(
  "team_leaders",
  {
    ...staffColumns(),
    phone: text().notNull().unique("team_leaders_phone_unique"),
    duties: text({ enum: ["imports", "cash", "store", "accounts"] })
      .array()
      .notNull()
      .default(sql`'{}'`),
  },
  (t) => [
    check("team_leaders_name_trimmed", isTrimmedText(t.name)),
    check("team_leaders_phone_digits", isPhone(t.phone)),
    check("team_leaders_duties_known", sql`${t.duties} <@ array['imports', 'cash', 'store', 'accounts']`),
  ],
);

/** Counts attempts per key, for the sign-in throttle and other rate limits. */
export const throttles = pgTable(
  "throttles",
  { key: text().primaryKey(), attempts: integer().notNull(), resetsAt: instant().notNull() },
  (t) => [index("throttles_resets_at").on(t.resetsAt)],
);

/** Sessions that were logged out of, kept until their cookies have expired. */
export const endedSessions = pgTable("ended_sessions", { id: uuid().primaryKey(), createdAt: createdAt() });
