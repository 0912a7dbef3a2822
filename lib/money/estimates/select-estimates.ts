import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { documentColumns } from "@/lib/money/billing/draw-up";
import { STILL_BILLS } from "@/lib/money/billing/standing";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Estimate } from "./estimate";

// These read a row of `estimates` that is called `d`.

export const IS_REPLACED = sql`exists (select from estimates later where later.call_id = d.call_id and later.version > d.version)`;

export const IS_BILLED = sql`exists (select from invoices i where i.estimate_id = d.id and ${STILL_BILLS})`;

/** `rest` is a condition, and may go on to an order and a limit. */
export function selectEstimates(db: Db, rest: SQL): Promise<Estimate[]> {
  return queryJson(
    db,
    sql`select ${documentColumns("estimate")}, call_id as "callId", version, state, visiting_charge::text as "visitingCharge",
      decided_on as "decidedOn", recorded_by_name as "recordedByName", ${IS_REPLACED} as replaced, ${IS_BILLED} as billed
    from (select * from estimates d where ${rest}) d`,
  );
}

export async function findEstimate(db: Db, where: SQL): Promise<Estimate> {
  const [estimate] = await selectEstimates(db, where);
  if (!estimate) throw new Refusal("notFound", "There is no such estimate");
  return estimate;
}

export async function latestEstimate(db: Db, callId: number): Promise<Estimate | null> {
  return (await selectEstimates(db, sql`call_id = ${callId} order by version desc limit 1`))[0] ?? null;
}
