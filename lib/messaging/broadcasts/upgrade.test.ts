import { expect, test } from "vitest";
import { migrateTo, newestLevel, unmigrate } from "@/db/migration-level";
import { admin, preview, view, withWhatsApp } from "@/lib/testing/broadcasts";
import { consentOf } from "@/lib/testing/consent";
import { testDb, withDatabase } from "@/lib/testing/database";
import { retryFailed } from "./control";

withDatabase();
withWhatsApp();

const FIRST_RELEASE_LEVEL = 6;
const CAP = "Meta''s limit on marketing messages to this person was reached";

// Numbers 1 and 2 met error 131050. 3 replied STOP while queued, and 4 some time after meeting it.
const STORED = `do $$ begin
  insert into broadcasts (id, fingerprint, provider, template, marketing, actor_name) values
    (1, 'a hash', 'meta', '{"id": "4", "name": "summer_offer"}', true, 'Meera'),
    (2, 'another', 'meta', '{"id": "1", "name": "service_due"}', false, 'Meera');
  insert into outbox (channel, batch, recipient, payload, state, attempts, reason, receipt, finished_at)
  select 'whatsapp', 'broadcast:' || id, '900000000' || n, jsonb_build_object('broadcastId', id, 'values', '{}'::jsonb),
    state, 1, reason, receipt, now() - interval '1 hour'
  from (values (1, 1, 'skipped', 'Opted out', null), (1, 2, 'sent', null, 'r2'), (1, 3, 'skipped', 'Opted out', null),
    (1, 4, 'sent', null, 'r4'), (1, 5, 'failed', '${CAP}', null), (1, 6, 'sent', null, 'r6'), (2, 7, 'sent', null, 'r7')
  ) sent(id, n, state, reason, receipt);
  insert into whatsapp_statuses values ('r2', 'failed', 'Opted out'), ('r4', 'failed', 'Opted out'), ('r6', 'failed', '${CAP}');
  insert into phone_consents (phone, state, source, recorded_at)
  select '900000000' || n, 'optedOut', 'reply', now() - interval '1 hour' + make_interval(secs => later)
  from (values (1, -0.1), (2, 3), (3, -20), (4, 600)) said(n, later);
  insert into brands (id, name) values (90, 'Voltas');
  insert into products (id, name) values (90, 'Split AC');
  insert into calls (call_number, call_date, customer_name, contact_number, whatsapp_number,
      brand_id, product_id, warranty_id, service_type_id, job_status_id, closed)
    values ('V-1', '2026-03-01', 'Asha', '9000000013', '9000000003', 90, 90, 1, 1, 1, false);
end $$`;

test("the first release's 131050 opt-outs become No offers, its STOPs stay, and its messages still guard", async () => {
  await (await testDb()).transaction(async (tx) => {
    await unmigrate(tx);
    await migrateTo(tx, FIRST_RELEASE_LEVEL);
    await tx.execute(STORED);
    await migrateTo(tx, newestLevel());
    await tx.execute("update calls set whatsapp_number = null");
  });
  expect(await consentOf("9000000013")).toMatchObject({ phone: "9000000003" });
  const consents = await Promise.all([1, 2, 3, 4].map((n) => consentOf(`900000000${n}`)));
  expect(consents.map(({ state }) => state)).toEqual(["noOffers", "noOffers", "optedOut", "optedOut"]);
  expect(await preview(["9000000001", "9000000007"])).toMatchObject({ count: 1, hasRepeats: true });
  await retryFailed(admin, { id: 1 });
  expect((await view(1)).recipients.rows.slice(4)).toMatchObject([
    { outcome: "failed" },
    { outcome: "failed" },
  ]);
});
