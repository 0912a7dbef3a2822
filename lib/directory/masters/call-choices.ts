import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { teamLeaders } from "@/db/schema/accounts";
import { brands } from "@/db/schema/masters";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { ENGINEER_LABEL } from "./engineer-label";
import type { MasterKind } from "./master";
import { readStatuses, type Status } from "./statuses";
import { MASTER_TABLES } from "./tables";

/** `name` is for showing: an engineer who shares his has his mobile after it. */
export type Choice = { id: number; name: string; active: boolean };
export type StatusChoice = Status;

/** Disabled values are included, since calls still hold them. Only admins get the team leaders. */
export type CallChoices = Record<Exclude<MasterKind, "jobStatus" | "brand"> | "teamLeader", Choice[]> & {
  brand: (Choice & { dueHours?: number | null })[];
  jobStatus: StatusChoice[];
};

type NamedTable = (typeof MASTER_TABLES)[MasterKind]["table"] | typeof teamLeaders;

export const listCallChoices = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db, actor }): Promise<CallChoices> {
    const byName = (table: NamedTable, name: SQL<string> = sql`${table.name}`): Promise<Choice[]> =>
      db
        .select({ id: table.id, name, active: table.active })
        .from(table)
        .orderBy(sql`lower(${table.name})`, table.id);
    const [brand, product, warranty, serviceType, engineer, teamLeader, jobStatus] = await Promise.all([
      db
        .select({ id: brands.id, name: brands.name, active: brands.active, dueHours: brands.dueHours })
        .from(brands)
        .orderBy(sql`lower(${brands.name})`, brands.id),
      byName(MASTER_TABLES.product.table),
      byName(MASTER_TABLES.warranty.table),
      byName(MASTER_TABLES.serviceType.table),
      byName(MASTER_TABLES.engineer.table, ENGINEER_LABEL),
      actor.role === "admin" ? byName(teamLeaders) : [],
      readStatuses(db),
    ]);
    return { brand, product, warranty, serviceType, engineer, teamLeader, jobStatus };
  },
});
