import { type SQL, sql } from "drizzle-orm";
import { admins, teamLeaders } from "@/db/schema/accounts";
import { engineers } from "@/db/schema/masters";
import type { AccountRole } from "@/lib/platform/access/actor";
import type { Duty } from "@/lib/platform/access/duties";

export const ACCOUNT_ROLES = ["admin", "teamLeader", "engineer"] as const;

export const ACCOUNT_TABLES = { admin: admins, teamLeader: teamLeaders, engineer: engineers };

/** Only team leaders are given duties. */
export function dutiesColumn(role: AccountRole): SQL<Duty[]> | typeof teamLeaders.duties {
  return role === "teamLeader" ? teamLeaders.duties : sql`'{}'`.mapWith(teamLeaders.duties);
}
