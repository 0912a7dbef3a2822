import { sql } from "drizzle-orm";
import { z } from "zod";
import { teamLeaders } from "@/db/schema/accounts";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import type { MasterKind } from "./master";
import { readStatuses, type Status } from "./statuses";
import { MASTER_TABLES } from "./tables";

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
    const byName = (table: NamedTable): Promise<Choice[]> =>
      db
        .select({ id: table.id, name: table.name, active: table.active })
        .from(table)
        .orderBy(sql`lower(${table.name})`);
    const [brand, product, warranty, serviceType, engineer, teamLeader, jobStatus] = await Promise.all([
      byName(MASTER_TABLES.brand.table),
      byName(MASTER_TABLES.product.table),
      byName(MASTER_TABLES.warranty.table),
      byName(MASTER_TABLES.serviceType.table),
      byName(MASTER_TABLES.engineer.table),
      actor.role === "admin" ? byName(teamLeaders) : [],
      readStatuses(db),
    ]);
    return { brand, product, warranty, serviceType, engineer, teamLeader, jobStatus };
  },
});
