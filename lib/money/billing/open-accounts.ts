import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { type CallListener, touching } from "@/lib/service/calls/change/announce";
import type { Day } from "@/lib/values/day";
import { NEXT_STEP, WITH_MONEY } from "./contract-standing";
import { WITH_STANDING } from "./invoice-standing";
import { lockBilling } from "./read-billing";
import { SIGN, START_DAY } from "./standing";

// `open_accounts` only says where to look. Every amount is still worked out from the bills and the money themselves.

type Column = "call_id" | "contract_id" | "invoice_id";

const kept = (column: Column): SQL =>
  sql.raw(`array(select ${column} from open_accounts where ${column} is not null)`);

/** Arrays of ids. Only a brand's invoice is an account of its own. */
export const OPEN = { calls: kept("call_id"), contracts: kept("contract_id"), invoices: kept("invoice_id") };

/** For the call or contract `c`. One that has no bill, and nothing since the start day, was billed elsewhere. */
function differs(column: Column, paid: SQL, day: SQL): SQL {
  const own = sql.raw(`${column} = c.id`);
  return sql`coalesce(
    (select sum(${SIGN} * total) from invoices i where ${own}) <> ${paid},
    ${paid} > 0 and (${day} >= ${START_DAY} or (select max(day) from payments where ${own}) >= ${START_DAY}))`;
}

/** Each gives `id` and `is_open` for the rows that `where` keeps. */
const JUDGED: Record<Column, (where: SQL) => SQL> = {
  call_id: (where) => sql`
    select id, ${differs("call_id", sql`coalesce(collected, 0)`, sql`coalesce(gd_date, call_date)`)} as is_open
    from calls c where ${START_DAY} is not null and ${where}`,
  contract_id: (where) => sql`
    select id, ${NEXT_STEP} is not null or ${differs("contract_id", sql`paid`, sql`sold_on`)} as is_open
    from contracts c ${WITH_MONEY} where ${where}`,
  invoice_id: (where) => sql`
    select id, standing.balance <> 0 as is_open
    from (select * from invoices where brand_id is not null and corrects_id is null and ${where}) d ${WITH_STANDING}`,
};

async function refresh(db: Db, column: Column, where: SQL): Promise<void> {
  const name = sql.identifier(column);
  await db.execute(sql`
    with judged as materialized (${JUDGED[column](where)}),
      settled as (delete from open_accounts where ${name} in (select id from judged where is_open is not true))
    insert into open_accounts (${name}) select id from judged where is_open on conflict do nothing`);
}

const among = (ids: number[]): SQL => sql`id = any (${idArray(ids)})`;

/** Whatever changes the bills or payments of calls or contracts ends with this, holding their locks. */
export async function refreshOpen(
  db: Db,
  { calls = [], contracts = [] }: { calls?: number[]; contracts?: number[] },
): Promise<void> {
  if (calls.length > 0) await refresh(db, "call_id", among(calls));
  if (contracts.length > 0) await refresh(db, "contract_id", among(contracts));
}

/** The lock makes two changes to a brand's money take turns, so that the later one sees both. */
async function refreshBrandInvoices(db: Db, where: SQL): Promise<void> {
  await lockBilling(db);
  await refresh(db, "invoice_id", where);
}

type Billed = { id: number; callId?: number | null; contractId?: number | null };

/** After a change to an invoice, its credit notes or its receipts. */
export function refreshOpenInvoice(db: Db, { id, callId, contractId }: Billed): Promise<void> {
  if (callId) return refreshOpen(db, { calls: [callId] });
  return contractId ? refreshOpen(db, { contracts: [contractId] }) : refreshBrandInvoices(db, among([id]));
}

/** After a change to the payout lines of the calls that `where` keeps. */
export function refreshOpenByPayout(db: Db, where: SQL): Promise<void> {
  return refreshBrandInvoices(
    db,
    sql`id in (select invoice_id from invoice_calls join calls on calls.id = call_id where ${where})`,
  );
}

/** `from` is the earlier of the old start day and the new. The lock waits for whoever has gone by the old one. */
export async function refreshOpenSince(db: Db, from: Day): Promise<void> {
  const day = sql`${from}::text::date`;
  await db.execute(sql`lock table open_accounts in exclusive mode`);
  await refresh(db, "contract_id", sql`true`);
  await refresh(
    db,
    "call_id",
    sql`collected > 0 and (coalesce(gd_date, call_date) >= ${day} or id in (select call_id from payments where day >= ${day}))`,
  );
}

/** A new date may take a paid call across the start day. Its money is followed where payments are added. */
export const followRedated: CallListener = async (db, _author, changed) => {
  if (changed[0]?.before === null) return;
  const redated = touching(changed, ["gdDate", "callDate"]);
  if (redated.length > 0) await refresh(db, "call_id", sql`${among(redated)} and collected > 0`);
};
