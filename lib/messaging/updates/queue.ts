import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { HOLD_SECONDS } from "./timing";

/** Adds a message for each row of `news`, which has `kind`, `phone`, `call_id`, `contract_id` and `former_news`. */
export function addUpdates(news: SQL, holdSeconds: number, importId: number | null = null): SQL {
  return sql`numbered as materialized (
      select nextval(pg_get_serial_sequence('outbox', 'id')) as message_id, news.* from (${news}) news
    ), messages as (
      insert into outbox (id, channel, batch, recipient, payload, ahead, due_at)
      select message_id, 'whatsapp', 'update:' || kind, phone, '{}', true, now() + make_interval(secs => ${holdSeconds})
      from numbered
    )
    insert into customer_updates (message_id, kind, call_id, contract_id, former_news, import_id)
    select message_id, kind, call_id, contract_id, former_news, ${importId}::integer from numbered`;
}

/**
 * Queues `news` of calls that are locked: rows of `call_id`, `kind`, `phone` and `former_news`. Where one of that kind
 * has yet to leave, it is held afresh instead, so that quick changes make one message.
 */
export async function queueUpdates(db: Db, news: SQL, importId: number | null = null): Promise<void> {
  const fresh = sql`select *, null::integer as contract_id from given
    where (call_id, kind) not in (select call_id, kind from held)`;
  await db.execute(sql`
    with given as materialized (${news}), held as (
      update outbox set due_at = greatest(due_at, now() + make_interval(secs => ${HOLD_SECONDS})), recipient = given.phone
      from given join customer_updates u using (call_id, kind)
      where outbox.id = u.message_id and outbox.state = 'waiting'
      returning u.message_id, u.call_id, u.kind
    ), renewed as (
      update customer_updates set caused_at = now(), import_id = case when import_id = ${importId}::integer then import_id end
      where message_id in (select message_id from held)
    ), ${addUpdates(fresh, HOLD_SECONDS, importId)}`);
}

/** Cancels the updates, called `u`, that have not left. */
export async function withdraw(db: Db, which: SQL, reason: string): Promise<void> {
  await db.execute(sql`update outbox set state = 'cancelled', reason = ${reason}, finished_at = now()
    from customer_updates u where u.message_id = outbox.id and ahead and state = 'waiting' and ${which}`);
}
