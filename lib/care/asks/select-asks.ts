import { desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { customerAsks } from "@/db/schema/asks";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { addHistory } from "@/lib/service/calls/add-history";
import type { Author } from "@/lib/service/calls/change/source";
import { instantSql } from "@/lib/service/calls/select-calls";
import type { Booked } from "@/lib/service/tracking-links/booked";
import type { Ask, AskDeed, WaitingAsk, Wish } from "./ask";

const MOST_LISTED = 200;

/** The bin hides an ask, and a restore brings it back. */
const WAITING = sql`customer_asks a left join calls on calls.id = a.call_id
  left join call_requests r on r.id = a.request_id
  where a.state = 'waiting' and (r.status = 'Pending' or (not calls.closed and calls.deleted_at is null))`;

export const asksOf = ({ callId, requestId }: Booked): SQL =>
  callId === null ? eq(customerAsks.requestId, requestId) : eq(customerAsks.callId, callId);

export async function latestAsk(db: Db, booked: Booked): Promise<Ask | null> {
  const { id, kind, day, slot, reason, state } = customerAsks;
  const [ask] = await db
    .select({ id, kind, day, slot, reason, state })
    .from(customerAsks)
    .where(asksOf(booked))
    .orderBy(desc(id))
    .limit(1);
  return ask ?? null;
}

/** Oldest first. */
export function selectWaitingAsks(db: Db, callId?: number): Promise<WaitingAsk[]> {
  return queryRows<WaitingAsk>(
    db,
    sql`select a.id, a.kind, a.day::text, a.slot, a.reason, a.call_id as "callId", a.request_id as "requestId",
      calls.call_number as "callNumber",
      coalesce(calls.customer_name, r.name) as "customerName", coalesce(calls.contact_number, r.mobile) as mobile,
      (select name from engineers where id = calls.engineer_id) as engineer,
      coalesce(calls.visit_date, r.preferred_date)::text as "presentDay", ${sql.raw(instantSql("a.created_at"))} as "askedAt"
    from ${WAITING} ${callId ? sql`and a.call_id = ${callId}` : sql``} order by a.id limit ${MOST_LISTED}`,
  );
}

export async function countWaitingAsks(db: Db): Promise<number> {
  const [row] = await queryRows<{ count: number }>(db, sql`select count(*)::integer from ${WAITING}`);
  return row?.count ?? 0;
}

export const listWaitingAsks = query({
  roles: STAFF,
  input: z.object({}),
  run: ({ db }): Promise<WaitingAsk[]> => selectWaitingAsks(db),
});

/** A request has no timeline. */
export async function noteAsk(
  db: Db,
  author: Author,
  callId: number | null,
  deed: AskDeed["deed"],
  { kind, day, slot, reason }: Wish,
): Promise<void> {
  const ask: AskDeed = { deed, kind, day, slot, reason: deed === "asked" ? reason : null };
  if (callId !== null) await addHistory(db, author, [{ callId, changes: { ask } }]);
}
