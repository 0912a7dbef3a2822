import { sql } from "drizzle-orm";
import { check, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { admins, teamLeaders } from "./accounts";
import { createdAt, id } from "./columns";

/** One person's way of looking at the call list. The row without a name holds the columns that he chose. */
export const listViews = pgTable(
  "list_views",
  {
    id: id(),
    adminId: integer().references(() => admins.id, { onDelete: "cascade" }),
    teamLeaderId: integer().references(() => teamLeaders.id, { onDelete: "cascade" }),
    name: text(),
    /** The list's filters, order and columns, as in its address. */
    query: text().notNull(),
    createdAt: createdAt(),
  },
  (t) => [
    check("list_views_one_owner", sql`num_nonnulls(${t.adminId}, ${t.teamLeaderId}) = 1`),
    uniqueIndex("list_views_name_unique").on(
      sql`coalesce(admin_id, 0)`,
      sql`coalesce(team_leader_id, 0)`,
      sql`coalesce(lower(name), '')`,
    ),
  ],
);
