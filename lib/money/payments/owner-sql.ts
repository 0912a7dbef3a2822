import { type SQL, sql } from "drizzle-orm";
import { idArray } from "@/db/ids";
import { contractNumber } from "@/lib/directory/appliances/cover";
import type { AccountId } from "./owner";

// For rows of `payments`, `balances`, `hand_ins` and `invoices`, which each have a call or a contract.

/** The row's `AccountId`. No index has it, so find rows with `ofAccounts` or `sameOwner`. */
export const ACCOUNT_ID = sql`coalesce(call_id, -contract_id)`;

export const callsAmong = (ids: AccountId[]): number[] => ids.filter((id) => id > 0);
export const contractsAmong = (ids: AccountId[]): number[] => ids.flatMap((id) => (id < 0 ? -id : []));

export function ofAccounts(ids: AccountId[]): SQL {
  const [ofCalls, contracts] = [sql`call_id = any (${idArray(callsAmong(ids))})`, contractsAmong(ids)];
  return contracts.length === 0 ? ofCalls : sql`(${ofCalls} or contract_id = any (${idArray(contracts)}))`;
}

/** Both are aliases. */
export const sameOwner = (one: string, other: string): SQL =>
  sql.raw(`(${one}.call_id = ${other}.call_id or ${one}.contract_id = ${other}.contract_id)`);

/** Joins `owner`, which has `number`, `customer` and `in_bin`, to the row with this alias. */
export const withOwner = (row: string): SQL =>
  sql.raw(`left join lateral (
    select call_number as number, customer_name as customer, deleted_at is not null as in_bin from calls where id = ${row}.call_id
    union all select ${contractNumber("id")}, name, false from contracts where id = ${row}.contract_id
  ) owner on true`);

/** After `withOwner`. Lists show a contract's number where they would a call's. */
export const OWNER_NAMES = sql`contract_id as "contractId", owner.number as "callNumber", owner.customer as "customerName"`;
