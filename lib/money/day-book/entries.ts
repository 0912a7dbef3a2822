import { type SQL, sql } from "drizzle-orm";
import type { DayRange } from "@/lib/values/day-range";

const NO_ENGINEER = sql`'No engineer'`;

/**
 * Every movement of money in a period, with `part` naming its line in the drawer's sum, if it touched the drawer. Calls in
 * the bin count too: their money moved all the same. Without `namesPayees`, each day's commission is one line.
 */
export function entriesOf({ from, to }: DayRange, namesPayees: boolean): SQL {
  const inPeriod = (day: SQL): SQL => sql`${day} between ${from} and ${to}`;
  return sql`
    with named as materialized (select id, engineer_label(id) as label from engineers)
    select 'p' || p.id as id, p.day, p.created_at, p.call_id, p.contract_id, case p.kind when 'entered' then 'payment' else p.kind end as kind,
      case when p.at_counter then 'Counter: ' || p.taken_by_name else coalesce(label, ${NO_ENGINEER}) end as person,
      p.method, p.reference, p.entered_by_name as entered_by, p.amount, 'collected' as book,
      case when p.at_counter and p.method = 'cash' then
        case when coalesce((select kind from payments where id = p.adjusts_id), p.kind) = 'refund' then 'refunds' else 'counter' end
      end as part
    from payments p left join named on named.id = p.engineer_id where ${inPeriod(sql`p.day`)} and p.amount <> 0
    union all
    select 'h' || h.id, day, created_at, call_id, contract_id,
      case when method = 'noted' then 'noted' when reverses_id is null then 'handIn' else 'handInReversal' end,
      coalesce(label, ${NO_ENGINEER}), case method when 'upi' then 'upi' else 'cash' end, null, taken_by_name, amount, 'handedIn',
      case method when 'cash' then 'handedIn' when 'noted' then 'noted' end
    from hand_ins h left join named on named.id = engineer_id where ${inPeriod(sql`day`)} and method <> 'earlier'
    union all
    select 'c' || min(c.id), day, min(created_at), null, null, 'commission', ${namesPayees ? sql`min(label)` : sql`'Accounts'`},
      'cash', null, min(paid_by_name), -sum(amount), 'paidOut', 'commission'
    from commission_payouts c join named on named.id = engineer_id
    where ${inPeriod(sql`day`)} and method = 'cash' and amount <> 0 group by day ${namesPayees ? sql`, c.id` : undefined}`;
}
