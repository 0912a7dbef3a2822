import { and, eq, getTableName, type SQL, sql, type Table } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { teamLeaders } from "@/db/schema/accounts";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/access/actor";
import { Refusal } from "@/lib/access/refusal";
import { MASTER_TABLES } from "@/lib/masters/tables";
import { mediaOfCall } from "@/lib/media/call-media";
import type { Call } from "./call";
import { ALL_FIELDS, CALL_FIELDS, type CallField, columnName, isMasterField, isPartTwo } from "./fields";
import { callCondition } from "./filter";

export function seesPartTwo(actor: Actor): boolean {
  return actor.role === "admin" || actor.role === "system";
}

export function fieldsVisibleTo(actor: Actor): CallField[] {
  return seesPartTwo(actor) ? ALL_FIELDS : ALL_FIELDS.filter((field) => !isPartTwo(field));
}

// Subqueries, because seven joins take longer to plan than a page takes to read.
function nameIn(table: Table, callColumn: string): SQL<string | null> {
  return sql.raw(`(select name from ${getTableName(table)} where id = calls.${callColumn})`) as SQL<string>;
}

export function masterName(field: keyof Call["names"]): SQL<string | null> {
  return nameIn(MASTER_TABLES[CALL_FIELDS[field].master].table, columnName(field));
}

/** Reads whole calls. Columns that the actor may not see are never selected. */
export async function selectCalls(
  db: Db,
  actor: Actor,
  where: SQL | undefined,
  order: SQL[],
): Promise<Call[]> {
  const rows = await db
    .select({
      id: calls.id,
      version: calls.version,
      closed: calls.closed,
      inBin: sql<boolean>`${calls.deletedAt} is not null`,
      media: mediaOfCall(),
      teamLeaderId: calls.teamLeaderId,
      teamLeaderName: nameIn(teamLeaders, "team_leader_id"),
      collectedByName: nameIn(MASTER_TABLES.engineer.table, "collected_by_id"),
      collectedOn: calls.collectedOn,
      ...(seesPartTwo(actor) && { outstanding: calls.outstanding }),
      ...Object.fromEntries(fieldsVisibleTo(actor).map((field) => [field, calls[field]])),
      names: Object.fromEntries(ALL_FIELDS.filter(isMasterField).map((field) => [field, masterName(field)])),
    })
    .from(calls)
    .where(where)
    .orderBy(...order);
  return rows as unknown as Call[];
}

export function callNotFound(): Refusal {
  return new Refusal("notFound", "Call not found. It may have been deleted.");
}

export async function selectCall(db: Db, actor: Actor, id: number): Promise<Call> {
  const [call] = await selectCalls(db, actor, and(eq(calls.id, id), callCondition(actor)), []);
  if (!call) throw callNotFound();
  return call;
}

/** Reads a call and keeps other writers waiting until this transaction ends. */
export async function lockCall(db: Db, actor: Actor, id: number): Promise<Call> {
  await db.select({ id: calls.id }).from(calls).where(eq(calls.id, id)).for("no key update");
  return selectCall(db, actor, id);
}
