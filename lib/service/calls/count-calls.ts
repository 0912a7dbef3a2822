import { and, eq, not, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { callCounts } from "@/db/schema/call-counts";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/platform/access/actor";
import { type CallFilter, callCondition } from "./filter";

/** The filters that the kept counts can answer, each as a condition on them. */
const KEPT: { [Key in keyof CallFilter]?: (id: number) => SQLWrapper } = {
  brandId: (id) => eq(callCounts.brandId, id),
  jobStatusId: (id) => eq(callCounts.jobStatusId, id),
  warrantyId: (id) => eq(callCounts.warrantyId, id),
  serviceTypeId: (id) => eq(callCounts.serviceTypeId, id),
  teamLeaderId: (id) => eq(callCounts.teamLeaderId, id),
  closed: () => callCounts.closed,
  notClosed: () => not(callCounts.closed),
  noEngineer: () => callCounts.noEngineer,
  followUp: () => callCounts.followUp,
  noCommissionOw: () => callCounts.noCommissionOw,
  mismatched: () => callCounts.mismatched,
};

function keptCount(actor: Actor, filter: CallFilter): SQL | null {
  if (actor.role !== "admin" && actor.role !== "teamLeader") return null;
  const inUse = Object.entries(filter).filter(([, value]) => value);
  const conditions = inUse.map(([key, value]) => KEPT[key as keyof CallFilter]?.(Number(value)));
  if (conditions.includes(undefined)) return null;
  return sql`sum(${callCounts.calls}) filter (where ${and(sql`true`, ...conditions)})`;
}

/** Selects one row of exact counts: from the kept counts where they serve, else by counting calls. */
export function selectCounts(actor: Actor, filters: Record<string, CallFilter>): SQL {
  const counts = Object.entries(filters).map(([name, filter]) => {
    const count =
      keptCount(actor, filter) ?? sql`(select count(*) from ${calls} where ${callCondition(actor, filter)})`;
    return sql`coalesce(${count}, 0)::int as ${sql.identifier(name)}`;
  });
  return sql`select ${sql.join(counts, sql`, `)} from ${callCounts} group by ()`;
}

/** Counts several filters at one moment. */
export async function countEach<Name extends string>(
  db: Db,
  actor: Actor,
  filters: Record<Name, CallFilter>,
): Promise<Record<Name, number>> {
  const [row] = await queryRows<Record<Name, number>>(db, selectCounts(actor, filters));
  return row as Record<Name, number>;
}

export async function countCalls(db: Db, actor: Actor, filter: CallFilter): Promise<number> {
  return (await countEach(db, actor, { total: filter })).total;
}
