import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callNotFound, instantSql } from "@/lib/service/calls/select-calls";
import { STATE } from "./state";
import type { Visit } from "./visit";

const instant = (column: string): SQL => sql.raw(instantSql(column));

export function readVisits(db: Db, callId: number): Promise<Visit[]> {
  return queryRows<Visit>(
    db,
    sql`select v.id, v.engineer_id as "engineerId", v.engineer_name as "engineerName",
      (select phone from engineers where id = v.engineer_id) as "engineerPhone", v.day::text, v.slot, ${STATE} as state,
      exists (select from leaves where engineer_id = v.engineer_id and v.day between first_day and last_day) as "onLeave",
      ${instant("v.planned_at")} as "plannedAt", ${instant("v.on_the_way_at")} as "onTheWayAt",
      ${instant("v.reached_at")} as "reachedAt",
      case when v.outcome is not null or calls.closed then ${instant("v.ended_at")} end as "endedAt"
    from visits v join calls on calls.id = v.call_id where v.call_id = ${callId} order by v.id`,
  );
}

export async function latestVisit(db: Db, callId: number): Promise<Visit> {
  const visit = (await readVisits(db, callId)).at(-1);
  if (!visit) throw new Error("A call has lost its visit");
  return visit;
}

/** Oldest first. An admin can also list those of a call in the bin. */
export const listVisits = query({
  roles: STAFF,
  input: z.object({ callId: idInput }),
  async run({ db, actor, input: { callId } }): Promise<Visit[]> {
    const visible = sql`id = ${callId} and (deleted_at is null or ${actor.role === "admin"})`;
    if ((await db.$count(calls, visible)) === 0) throw callNotFound();
    return readVisits(db, callId);
  },
});
