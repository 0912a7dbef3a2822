import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import type { Money } from "@/lib/values/money";
import { DUE_FROM_BRAND } from "./claimed";

const MOST_LOST_ZEROS = 12;

/** A number without its case and leading zeros, as a line's `number_key` is. */
export function numberKey(number: SQL): SQL {
  return sql`regexp_replace(lower(${number}), '^0+(?=[0-9]+$)', '')`;
}

/** The id of the call that has this number or, failing that, of the only one that differs just in leading zeros. */
export function callNumbered(number: SQL): SQL {
  const padded = sql`array(
    select repeat('0', zeros) || ${numberKey(number)} from generate_series(0, ${MOST_LOST_ZEROS}::integer) zeros)`;
  return sql`coalesce(
    (select exact.id from calls exact where lower(exact.call_number) = lower(${number})),
    case when ${number} ~ '^[0-9]+$' then (
      select min(alike.id) from calls alike where lower(alike.call_number) = any (${padded}) having count(*) = 1
    ) end)`;
}

export type FoundCall = { number: string; brandId: number; claimed: Money };

/** By the number as it was asked for. */
export async function findCalls(db: Db, numbers: string[]): Promise<Map<string, FoundCall>> {
  const found = await queryRows<FoundCall>(
    db,
    sql`select number, brand_id as "brandId", ${DUE_FROM_BRAND}::text as claimed
    from json_array_elements_text(${JSON.stringify([...new Set(numbers)])}::text::json) number
    join calls on calls.id = ${callNumbered(sql`number`)}`,
  );
  return new Map(found.map((call) => [call.number, call]));
}
