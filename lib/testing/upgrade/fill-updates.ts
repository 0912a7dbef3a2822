import { sql } from "drizzle-orm";
import { publicAddress, updateTemplates } from "@/db/schema/updates";
import { addUpdates } from "@/lib/messaging/updates/queue";
import { readTemplates } from "@/lib/messaging/whatsapp/read-template";

/** A kind that has been turned off, and the one message that it sent. */
export async function fillUpdates(db) {
  const components = [{ type: "BODY", text: "We have your request." }];
  const [template] = readTemplates([{ id: "1", name: "received", components }]);
  await db.insert(publicAddress).values({ origin: "https://service.example.com" });
  await db
    .insert(updateTemplates)
    .values({ kind: "received", active: false, provider: "meta", template, fills: {} });
  const news = sql`select 'received' as kind, contact_number as phone, id as call_id, null::integer as contract_id,
    null::text as former_news from calls order by id limit 1`;
  await db.execute(sql`with ${addUpdates(news, 0)}`);
  await db.execute(sql`update outbox set state = 'sent', finished_at = now() where ahead`);
}
