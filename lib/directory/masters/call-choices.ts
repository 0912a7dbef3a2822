import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { teamLeaders } from "@/db/schema/accounts";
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
export type CallChoices = Record<Exclude<MasterKind, "jobStatus"> | "teamLeader", Choice[]> & {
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
      byName(MASTER_TABLES.brand.table),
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
