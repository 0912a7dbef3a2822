import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { documentColumns } from "@/lib/money/billing/draw-up";
import { WITH_STANDING } from "@/lib/money/billing/invoice-standing";
import { isLocked } from "@/lib/money/billing/month-locks";
import { STILL_BILLS } from "@/lib/money/billing/standing";
import { sameOwner } from "@/lib/money/payments/owner-sql";
import { Refusal } from "@/lib/platform/access/refusal";
import type { BilledCall, Invoice } from "./invoice";

const STATE = sql`case
  when d.cancelled_on is not null then 'cancelled'
  when d.corrects_id is not null then 'creditNote'
  when not exists (select from invoices i where i.id = d.id and ${STILL_BILLS}) then 'credited'
  when standing.balance < 0 then 'overpaid'
  when standing.balance = 0 then 'paid'
  when standing.paid > 0 then 'partPaid' else 'unpaid' end`;

/** Once its engineer has handed in such a payment, nothing is in doubt. */
const NOT_RECEIVED = sql`least(standing.paid, (
  select coalesce(sum(least(holds, (
    select coalesce(sum(amount), 0.00) from payments p
    where ${sameOwner("p", "b")} and p.engineer_id = b.engineer_id and (
      select verdict from payment_checks where payment_id = coalesce(p.adjusts_id, p.id) order by id desc limit 1) = 'refused'
  ))), 0.00) from balances b where ${sameOwner("b", "d")} and holds > 0))`;

/** The columns of an `Issued`. */
export const ISSUED = sql`${documentColumns("bill")}, d.number, d.call_id as "callId", d.contract_id as "contractId", d.brand_id as "brandId",
  d.brand_month as "brandMonth", d.reason,
  (select json_build_object('id', id, 'number', number, 'day', day, 'total', total::text) from invoices where id = d.corrects_id) as corrects,
  case when d.cancelled_on is not null
    then json_build_object('day', d.cancelled_on, 'byName', d.cancelled_by_name, 'reason', d.cancel_reason) end as cancelled`;

export function selectInvoices(
  db: Db,
  where: SQL,
  order: SQL = sql`d.id`,
  paging: SQL = sql``,
): Promise<Invoice[]> {
  return queryJson(
    db,
    sql`select ${ISSUED}, ${STATE} as state, standing.credited::text, standing.paid::text, standing.balance::text,
      (case when d.brand_id is null then ${NOT_RECEIVED} else 0 end)::numeric(20, 2)::text as "notReceived", ${isLocked(sql`d.day`)} as locked
    from (select * from invoices d where ${where} order by ${order} ${paging}) d ${WITH_STANDING} order by ${order}`,
  );
}

export async function findInvoice(db: Db, id: number): Promise<Invoice> {
  const [invoice] = await selectInvoices(db, sql`id = ${id}`);
  if (!invoice) throw new Refusal("notFound", "There is no such invoice");
  return invoice;
}

/** Cancelled ones too. */
export const notesOf = (db: Db, id: number): Promise<Invoice[]> =>
  selectInvoices(db, sql`corrects_id = ${id}`);

export function selectBilledCalls(db: Db, invoiceId: number): Promise<BilledCall[]> {
  return queryJson(
    db,
    sql`select call_id as "callId", call_number as "callNumber", gd_date as "gdDate", product,
      service_charge::text as "serviceCharge", incentive::text, nps::text, approval::text, amount::text
    from invoice_calls where invoice_id = ${invoiceId} order by gd_date, call_id`,
  );
}
