import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { countUpdates } from "@/lib/messaging/updates/forecast";
import { AS_STORED, type Change, phoneOf } from "@/lib/messaging/updates/news";
import { WITH_LATEST_VISIT } from "@/lib/service/visits/state";
import { rowCloses } from "./known/known-rows";
import { storedValue } from "./staged-columns";

function newCalls(closingNames: string[]): Change {
  return {
    callId: sql`null::integer`,
    phone: sql`r.phone`,
    callDate: sql`r.call_date`,
    gdDate: sql`null::date`,
    engineerId: sql`r.engineer_id`,
    visitDate: sql`r.visit_date`,
    statusId: sql`null::integer`,
    formerStatusId: sql`null::integer`,
    rebooked: sql`true`,
    from: sql`(
      select ${phoneOf()} as phone, call_date, visit_date, ${storedValue("engineerId")} as engineer_id
      from classified where outcome = 'new' and (${rowCloses(closingNames)}) is not true
    ) r left join visits v on false`,
  };
}

function changedCalls(): Change {
  const after = (column: string, type: string): SQL =>
    sql.raw(
      `case when made.fields ? '${column}' then (made.fields ->> '${column}')::${type} else calls.${column} end`,
    );
  return {
    ...AS_STORED,
    phone: phoneOf(after("whatsapp_number", "text"), after("contact_number", "text")),
    callDate: after("call_date", "date"),
    gdDate: after("gd_date", "date"),
    engineerId: after("engineer_id", "integer"),
    visitDate: after("visit_date", "date"),
    statusId: after("job_status_id", "integer"),
    closes: sql`made.closes`,
    formerStatusId: sql`calls.job_status_id`,
    rebooked: sql`made.fields ?| array['engineer_id', 'visit_date']`,
    from: sql`${WITH_LATEST_VISIT} join (
      select call_id, jsonb_object_agg(call_column, becomes) as fields, bool_or(closes_call) as closes
      from changes where held is null group by call_id
    ) made on made.call_id = calls.id`,
  };
}

/** How many automatic updates the rows that have just been judged would send to customers. */
export function countMessages(db: Db, closingNames: string[]): Promise<number> {
  return countUpdates(db, [newCalls(closingNames), changedCalls()], true);
}
