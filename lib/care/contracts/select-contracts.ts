import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { contractNumber } from "@/lib/directory/appliances/cover";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Contract } from "./contract";

/** Joins a row of `contract_services` that is called `s` to its call. */
export const WITH_CALL = sql`left join calls job on job.id = s.call_id and job.deleted_at is null
  left join job_statuses status on status.id = job.job_status_id`;

/** With `WITH_CALL`, and its contract as `c`. */
export const SERVICE_STATE = sql`case
  when s.done_earlier or status.outcome = 'finished' then 'done'
  when status.outcome = 'open' then 'open'
  when c.cancelled_on is not null then 'cancelled'
  when s.raised_on is null then 'planned' else 'dropped' end`;

export const SERVICE = sql`json_build_object('id', s.id, 'dueOn', s.due_on, 'state', ${SERVICE_STATE},
  'call', case when job.id is not null then json_build_object('id', job.id, 'callNumber', job.call_number,
    'engineer', (select name from engineers where id = job.engineer_id), 'visitDate', job.visit_date) end)`;

const linkTo = (where: string): SQL =>
  sql.raw(
    `(select json_build_object('id', id, 'number', ${contractNumber("id")}) from contracts where ${where})`,
  );

/** `where` and `order` know the row as `c`. */
export function selectContracts(
  db: Db,
  where: SQL,
  order: SQL = sql`c.id`,
  paging: SQL = sql``,
): Promise<Contract[]> {
  const day = sql`${today()}::text::date`;
  return queryJson(
    db,
    sql`select c.id, ${sql.raw(contractNumber("c.id"))} as number, c.mobile, c.name, c.address, c.model, c.serial,
      c.brand_id as "brandId", (select name from brands where id = c.brand_id) as brand,
      c.product_id as "productId", (select name from products where id = c.product_id) as product,
      c.plan_id as "planId", c.plan_name as "planName", c.starts_on as "from", c.ends_on as "to", c.price::text,
      (select coalesce(sum(amount), 0.00)::text from payments where contract_id = c.id) as paid,
      c.parts_covered as "partsCovered", c.imported, c.sold_on as "soldOn", c.sold_by_name as "soldByName",
      case when c.cancelled_on is not null then 'cancelled' when c.ends_on < ${day} then 'ended'
        when c.starts_on > ${day} then 'upcoming' else 'running' end as state,
      ${linkTo("id = c.renews_id")} as renews, ${linkTo("renews_id = c.id and cancelled_on is null")} as renewal,
      case when c.cancelled_on is not null
        then json_build_object('day', c.cancelled_on, 'byName', c.cancelled_by_name, 'reason', c.cancel_reason) end as cancelled,
      (select coalesce(json_agg(${SERVICE} order by s.due_on, s.id), '[]')
        from contract_services s ${WITH_CALL} where s.contract_id = c.id) as services
    from (select * from contracts c where ${where} order by ${order} ${paging}) c order by ${order}`,
  );
}

export async function findContract(db: Db, id: number): Promise<Contract> {
  const [contract] = await selectContracts(db, sql`c.id = ${id}`);
  if (!contract) throw new Refusal("notFound", "There is no such contract");
  return contract;
}

/** Changes to contracts, and the schedule on every server, take turns. Take it before any call's lock. */
export async function lockContracts(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.contracts'))`);
}

/** For a contract that is about to be changed. */
export async function holdContract(tx: Db, id: number): Promise<Contract> {
  await lockContracts(tx);
  const contract = await findContract(tx, id);
  if (!contract.cancelled) return contract;
  throw new Refusal("conflict", `${contract.cancelled.byName} has cancelled ${contract.number}`);
}
