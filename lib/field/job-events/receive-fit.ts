import { type SQL, sql } from "drizzle-orm";
import { queryRows } from "@/db/connection";
import { findHolder } from "@/lib/stock/ledger/checks";
import { STANDS, selectMovements } from "@/lib/stock/ledger/select-movements";
import { lockLineCall } from "@/lib/stock/lines/select-lines";
import { fit } from "@/lib/stock/store/fit";
import { reverse } from "@/lib/stock/store/reverse";
import { exact } from "@/lib/values/quantity";
import type { FitDeed, LateReason } from "./job-event";
import { type Arrival, type Received, takenAway } from "./locked-job";
import { closedAs } from "./receive-step";
import { withdraw } from "./withdraw";

const isFitOf = (partId: number): SQL =>
  sql`deed ->> 'kind' = 'fitPart' and deed ->> 'partId' = ${String(partId)}`;

/** For a fit called `m`. A movement has no role, but the history row of its transaction has. */
const IS_OFFICES = sql`exists (select from call_history h where h.call_id = m.call_id and h.at = m.created_at
  and h.changes #>> '{part,deed}' = 'fitted' and h.actor_role <> 'engineer')`;

/** The office is told when stock moves on a call that it believes to be out of his hands. */
function toldBecause(arrival: Arrival): LateReason | undefined {
  const isClosedByOffice = arrival.call.closed && !arrival.changes.job_status_id?.own;
  return takenAway(arrival) ?? (isClosedByOffice ? closedAs(arrival) : undefined);
}

/**
 * How much of the part the office recorded as fitted after the list that he was looking at, less what earlier events
 * of his have been matched with.
 */
async function enteredUnseen({ db, engineer, call, event }: Arrival, partId: number): Promise<number> {
  const isUnseen = sql`call_id = ${call.id} and extract(epoch from created_at) * 1000 > ${event.time.seen}::float8`;
  const [entered] = await queryRows<{ quantity: number }>(
    db,
    sql`select greatest(0, (
        select coalesce(sum(quantity), 0) from stock_movements m
        where ${isUnseen} and kind = 'fit' and part_id = ${partId} and ${STANDS}
          and coalesce(engineer_id, ${engineer.id}) = ${engineer.id}
          and ${IS_OFFICES}
      ) - (
        select coalesce(sum((deed ->> 'quantity')::numeric), 0) from job_events
        where ${isUnseen} and reason = 'alike' and ${isFitOf(partId)}
      ))::float8 as quantity`,
  );
  return entered?.quantity ?? 0;
}

/** The part has left his bag, whatever has become of the job. */
export async function receiveFit(arrival: Arrival, deed: FitDeed): Promise<Received> {
  const { db, engineer, call, day } = arrival;
  const { partId } = deed;
  const repeated = Math.min(deed.quantity, await enteredUnseen(arrival, partId));
  const quantity = exact(deed.quantity - repeated);
  if (quantity > 0) {
    const on = { engineer: await findHolder(db, engineer.id), call: await lockLineCall(db, call.id) };
    await fit(db, engineer, { ...on, partId, quantity, day });
  }
  if (repeated > 0) return { reason: "alike", held: { ...deed, quantity: repeated } };
  return { reason: toldBecause(arrival) };
}

/** A fit of an earlier day, or one that the office recorded, is the office's to reverse. */
export async function receiveUnfit(arrival: Arrival, { partId, quantity }: FitDeed): Promise<Received> {
  const { db, engineer, call, day } = arrival;
  // One that was never counted has nothing to reverse.
  const isUncounted = sql`${isFitOf(partId)} and reason = 'edited' and (deed ->> 'quantity')::numeric = ${quantity}`;
  if (await withdraw(arrival, isUncounted)) return {};
  const isFit = sql`call_id = ${call.id} and kind = 'fit' and part_id = ${partId} and ${STANDS}`;
  const isHis = sql`engineer_id = ${engineer.id} and day >= ${day}::text::date and not ${IS_OFFICES}`;
  const his = await selectMovements(db, engineer, sql`${isFit} and ${isHis} order by id`);
  const latest = his.findLast((each) => each.quantity === quantity) ?? his.at(-1);
  if (!latest) return (await selectMovements(db, engineer, isFit)).length > 0 ? { reason: "edited" } : {};
  await reverse(db, engineer, latest);
  return { reason: toldBecause(arrival) };
}
