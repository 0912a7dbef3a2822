import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { broadcasts } from "@/db/schema/broadcasts";
import { phoneConsents } from "@/db/schema/customers";
import { outbox } from "@/db/schema/outbox";
import { batchOf, type Payload } from "@/lib/messaging/broadcasts/batch";
import type { Template } from "@/lib/messaging/whatsapp/template";
import { settings } from "@/lib/platform/settings/settings";
import { addDays, type Day } from "@/lib/values/day";
import { instantAt } from "@/lib/values/instant";
import { ADMIN_NAME } from "../vocabulary";

const RECIPIENTS = 120;
const DAYS_AGO = 5;

const OFFER: Template = {
  id: "demo-offer",
  name: "service_offer",
  language: "en",
  marketing: true,
  named: false,
  headerText: null,
  headerMedia: null,
  body: "Hello {{1}}, an AC wet service is ₹699 at Demo Service Centre. Ring us to book a visit.",
  footer: "Reply STOP to hear no more",
  buttons: [],
  variables: [{ key: "body.1", name: "1", part: "body" }],
  unusable: null,
};

/** An offer that went last week to the first customers, who had agreed to it. A few of them answered STOP. */
export async function addDemoBroadcast(db: Db, today: Day): Promise<void> {
  const at = (days: number): Date =>
    new Date(instantAt(addDays(today, -days), "11:00", settings().TIME_ZONE));
  const customers = await queryRows<{ mobile: string; name: string }>(
    db,
    sql`select mobile, name from customers order by id limit ${RECIPIENTS}`,
  );
  const [{ id }] = (await db
    .insert(broadcasts)
    .values({
      fingerprint: OFFER.id,
      provider: "meta",
      template: OFFER,
      marketing: true,
      actorName: ADMIN_NAME,
      createdAt: at(DAYS_AGO),
    })
    .returning({ id: broadcasts.id })) as [{ id: number }];
  await db.insert(outbox).values(
    customers.map(({ mobile, name }) => ({
      channel: "whatsapp" as const,
      batch: batchOf(id),
      recipient: mobile,
      payload: { broadcastId: id, values: { "body.1": name } } satisfies Payload,
      state: "sent" as const,
      receipt: `demo.offer.${mobile}`,
      createdAt: at(DAYS_AGO),
      finishedAt: at(DAYS_AGO),
    })),
  );
  await db
    .insert(phoneConsents)
    .values(
      customers.map(({ mobile: phone }, index): typeof phoneConsents.$inferInsert =>
        index % 40 === 7
          ? { phone, state: "optedOut", source: "reply", recordedAt: at(DAYS_AGO - 1) }
          : { phone, state: "agreed", source: "staff", recordedBy: ADMIN_NAME, recordedAt: at(DAYS_AGO + 1) },
      ),
    );
}

/** What WhatsApp said of each message that was sent. */
export async function addDemoDeliveries(db: Db): Promise<void> {
  await db.execute(sql`
    insert into whatsapp_statuses (receipt, status, reason)
    select receipt, case when id % 24 = 5 then 'failed' when id % 3 = 0 then 'delivered' else 'read' end,
      case when id % 24 = 5 then 'Undeliverable: the number may not be on WhatsApp' end
    from outbox where channel = 'whatsapp' and state = 'sent'`);
}
