import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { addUpdates } from "@/lib/messaging/updates/queue";

/** What became of a few past updates. No kind is on, so the demo sends nothing. */
export async function addDemoUpdates(db: Db): Promise<void> {
  const news = sql`select 'received' as kind, contact_number as phone, id as call_id, null::integer as contract_id,
    null::text as former_news from calls where not closed and deleted_at is null order by call_date desc, id desc limit 12`;
  await db.execute(sql`with ${addUpdates(news, 0)}`);
  await db.execute(sql`
    update customer_updates set caused_at = calls.created_at, news = 'received',
      words = format('Hello %s, we have your request %s. Thank you, Demo Service Centre.', customer_name, call_number)
    from calls where calls.id = call_id`);
  await db.execute(sql`
    update outbox set state = 'sent', receipt = 'demo.' || id, finished_at = caused_at
    from customer_updates where message_id = id`);
}
