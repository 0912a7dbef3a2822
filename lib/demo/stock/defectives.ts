import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";

/** Each Monday's challans take what has been in the store for two days. A few defectives miss them. */
export async function addDemoDefectives(db: Db, today: SQL, storekeeper: string): Promise<void> {
  await db.execute(sql`
    insert into defectives (movement_id, brand_id, state, handed_in_on, settled_on, note)
    select m.id, m.brand_id, state, case when state = 'inStore' then day + 1 end,
      case when state = 'waived' then day end, case when state = 'waived' then 'Out of warranty' end
    from stock_movements m join parts on parts.id = part_id, lateral (select case
      when day >= ${today} - 1 or m.id % 53 = 0 then 'withEngineer'
      when owner = 'centre' then 'waived' else 'inStore' end as state) judged
    where kind = 'fit' and returnable order by m.id`);
  const monday = sql`date_trunc('week', handed_in_on + 8)::date`;
  const goes = sql`state = 'inStore' and d.id % 23 > 0 and ${monday} <= ${today}`;
  await db.execute(sql`
    insert into challans (id, brand_id, brand_name, carrier, items, day, by_name)
    select row_number() over (order by ${monday}, brands.id), brands.id, brands.name, 'The brand''s van',
      jsonb_agg(jsonb_build_object('code', code, 'name', parts.name, 'hsn', hsn, 'callNumber', call_number,
        'customerName', customer_name, 'modelNumber', model_number, 'serial', indoor_serial, 'fittedOn', m.day,
        'value', m.cost::text) order by d.id), ${monday}, ${storekeeper}::text
    from defectives d join stock_movements m on m.id = movement_id join parts on parts.id = part_id
      join calls on calls.id = call_id join brands on brands.id = d.brand_id
    where ${goes} group by ${monday}, brands.id`);
  await db.execute(sql`update defectives d set state = 'sent', challan_id = challans.id from challans
    where ${goes} and challans.brand_id = d.brand_id and challans.day = ${monday}`);
  await db.execute(sql`update defectives d set settled_on = challans.day + 8,
      state = case when d.id % 19 = 0 then 'debited' else 'acknowledged' end,
      debit = case when d.id % 19 = 0 then (select cost from stock_movements where id = movement_id) end,
      note = case when d.id % 19 = 0 then 'Arrived broken' end
    from challans where challans.id = challan_id and challans.day + 8 <= ${today}`);
}
