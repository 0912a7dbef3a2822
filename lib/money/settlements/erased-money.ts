import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import type { ErasedMoney } from "./cash";

/** What phones say was taken on calls that were erased first. With no call to hold it, it waits in Late work. */
export function readErasedMoney(db: Db): Promise<ErasedMoney[]> {
  return queryJson(
    db,
    sql`select engineer_name as "engineerName", label, sum(amount)::numeric(20, 2)::text as amount from (
      select id, engineer_name, label, case deed ->> 'kind'
        when 'takeBack' then -(deed ->> 'amount')::numeric
        when 'sale' then case when deed #>> '{paid,method}' is not null then (deed #>> '{plan,price}')::numeric end
        else (deed ->> 'amount')::numeric end as amount
      from job_events where reason = 'erased' and decision is null and deed ->> 'kind' in ('payment', 'total', 'takeBack', 'sale')
    ) sent group by engineer_name, label having sum(amount) > 0 order by min(id)`,
  );
}
