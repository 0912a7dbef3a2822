import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { columnName, fieldInfo } from "@/lib/service/calls/fields";
import { labelOf } from "./card";

/** A call that a dispatch or its undo did not touch. */
export type LeftCall = { callId: number; label: string; customer: string; reason: string };

/** What a dispatcher goes by, and the call's status, engineer and day do not show. */
const DETAILS = ["pincode", "route", "productId", "brandId", "dueAt"] as const;

type Row = {
  callId: number;
  callNumber: string | null;
  customerName: string;
  gone: boolean;
  by: string | null;
  changed: string | null;
  now: string;
};

function reasonOf({ gone, by, changed, now }: Row): string {
  if (gone) return "It has been deleted";
  const columns = changed?.split(" ") ?? [];
  const details = DETAILS.filter((field) => columns.includes(columnName(field)));
  const what = details.map((field) => fieldInfo(field).label).join(", ") || "it";
  return `${by ?? "Someone"} changed ${what} meanwhile. Now: ${now}`;
}

/** Says of each call who changed it last, and how it stands now. */
export async function describeChanged(db: Db, callIds: number[]): Promise<LeftCall[]> {
  if (callIds.length === 0) return [];
  const rows = await queryRows<Row>(
    db,
    sql`select asked as "callId", call_number as "callNumber", coalesce(customer_name, 'Call ' || asked) as "customerName",
      calls.id is null or deleted_at is not null as gone, last.actor_name as by,
      (select string_agg(key, ' ') from jsonb_object_keys(last.changes) key) as changed,
      concat_ws(', ', (select name from job_statuses where id = job_status_id), engineer_label(engineer_id),
        to_char(visit_date, 'DD/MM/YYYY')) as now
    from unnest(${idArray(callIds)}) asked left join calls on calls.id = asked
      left join lateral (select * from call_history where call_id = calls.id order by id desc limit 1) last on true
    order by asked`,
  );
  return rows.map((row) => ({
    callId: row.callId,
    label: labelOf(row),
    customer: row.customerName,
    reason: reasonOf(row),
  }));
}
