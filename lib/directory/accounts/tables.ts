import { admins, teamLeaders } from "@/db/schema/accounts";
import { engineers } from "@/db/schema/masters";

export const ACCOUNT_ROLES = ["admin", "teamLeader", "engineer"] as const;

export const ACCOUNT_TABLES = { admin: admins, teamLeader: teamLeaders, engineer: engineers };
