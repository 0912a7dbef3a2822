import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { SETTLED_EARLIER } from "@/db/schema/settlements";
import type { Account, Receipt, Taken } from "./account";
import { type AccountId, accountOf } from "./owner";
import { ACCOUNT_ID, callsAmong, contractsAmong, ofAccounts } from "./owner-sql";

const paise = (amount: string): SQL => sql.raw(`((${amount}) * 100)::bigint`);

function readPayments(db: Db, own: SQL, importId: number | null): Promise<Taken[]> {
  return queryJson(
    db,
    sql`select id, call_id as "callId", contract_id as "contractId", method, engineer_id as "engineerId", at_counter as "atCounter",
        taken_by_name as "takenByName", day, reference, entered_by_name as "enteredByName",
        ${paise("amount")} as "firstAmount", ${paise("standing")} as amount, ${paise("coalesce(imported, 0)")} as imported,
        case when method <> 'cash' then (
          select json_build_object('verdict', verdict, 'amount', ${paise("c.amount")})
          from payment_checks c where payment_id = p.id order by c.id desc limit 1
        ) end as "check"
      from (
        select *, sum(amount) over whole as standing,
          sum(amount) filter (where import_id = ${importId}::integer) over whole as imported
        from payments where ${own} window whole as (partition by coalesce(adjusts_id, id))
      ) p where adjusts_id is null order by id`,
  );
}

function readReceipts(db: Db, own: SQL): Promise<(Receipt & { accountId: AccountId })[]> {
  return queryJson(
    db,
    sql`select ${ACCOUNT_ID} as "accountId", engineer_id as "engineerId",
        case when method = 'noted' then 'noted' when ${SETTLED_EARLIER} then 'settled' else 'handedIn' end as sort,
        case when method = 'noted' then day end as day, ${paise("sum(amount)")} as amount
      from hand_ins where ${own} group by 1, 2, 3, 4 order by min(id)`,
  );
}

/** The accounts of these contracts and calls, in the bin or not. `undoing` is the import whose rows are about to be taken back. */
export async function readAccounts(
  db: Db,
  ids: AccountId[],
  undoing: number | null = null,
): Promise<Account[]> {
  const [own, contractIds] = [ofAccounts(ids), contractsAmong(ids)];
  const contracts = sql`union all select -id, null, id, null, null, false, sold_on, null, null, false, false, null, null
    from contracts where id = any (${idArray(contractIds)})`;
  const owners = await queryJson<Omit<Account, "payments" | "receipts">>(
    db,
    sql`select calls.id, calls.id as "callId", null::integer as "contractId", engineer_id as "engineerId", engineers.name as "engineerName", closed,
        call_date as "callDate", gd_date as "gdDate", ${paise("collected")} as collected, mismatched,
        actual_receive is not null as "hasActual", ${paise("actual_amount")} as "actualAmount",
        case when actual_kind is distinct from 'code' then ${paise("text_as_amount(actual_receive)")} end as "actualNumber"
      from calls left join engineers on engineers.id = engineer_id where calls.id = any (${idArray(callsAmong(ids))})
      ${contractIds.length > 0 ? contracts : undefined} order by 1`,
  );
  const accounts = new Map<number, Account>(
    owners.map((owner) => [owner.id, { ...owner, payments: [], receipts: [] }]),
  );
  for (const payment of await readPayments(db, own, undoing))
    accounts.get(accountOf(payment))?.payments.push(payment);
  for (const { accountId, ...receipt } of await readReceipts(db, own))
    accounts.get(accountId)?.receipts.push(receipt);
  return [...accounts.values()];
}

/**
 * Locks calls and then contracts in id order, as every change to several does, then holds off a merge of the engineers who took their
 * money. Read them after this, to see what the last holder did.
 */
export async function lockAccounts(db: Db, ids: AccountId[]): Promise<void> {
  for (const [table, among] of Object.entries({ calls: callsAmong(ids), contracts: contractsAmong(ids) })) {
    if (among.length === 0) continue;
    await db.execute(sql`select count(*) from (
      select from ${sql.identifier(table)} where id = any (${idArray(among)}) order by id for no key update) locked`);
  }
  const own = ofAccounts(ids);
  await db.execute(sql`
    select from engineers where id in (
      select engineer_id from payments where ${own}
      union select engineer_id from hand_ins where ${own}
    ) for key share`);
}
