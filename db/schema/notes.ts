import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { admins, teamLeaders } from "./accounts";
import { calls } from "./calls";
import { createdAt, id, instant } from "./columns";

/** What the office says to itself about a call. Engineers and customers never see it. */
export const notes = pgTable(
  "notes",
  {
    id: id(),
    callId: integer()
      .notNull()
      .references(() => calls.id, { onDelete: "cascade" }),
    body: text().notNull(),
    byRole: text({ enum: ["admin", "teamLeader"] }).notNull(),
    byId: integer().notNull(),
    byName: text().notNull(),
    toAdminId: integer().references(() => admins.id, { onDelete: "set null" }),
    toTeamLeaderId: integer().references(() => teamLeaders.id, { onDelete: "set null" }),
    toName: text(),
    /** Until then it waits for the colleague. */
    doneAt: instant(),
    withdrawnAt: instant(),
    withdrawnByName: text(),
    createdAt: createdAt(),
  },
  (t) => [
    check("notes_one_colleague", sql`num_nonnulls(${t.toAdminId}, ${t.toTeamLeaderId}) <= 1`),
    index("notes_call").on(t.callId),
    index("notes_waiting")
      .on(t.toAdminId, t.toTeamLeaderId)
      .where(sql`to_name is not null and done_at is null and withdrawn_at is null`),
  ],
);
