CREATE TABLE "template_kinds" (
	"template_id" text PRIMARY KEY NOT NULL,
	"wording" text NOT NULL,
	"marketing" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "offer_stops" (
	"phone" text PRIMARY KEY NOT NULL,
	"stopped" boolean NOT NULL,
	"recorded_by" text,
	"recorded_at" timestamp with time zone DEFAULT now() NOT NULL,
	"said_at" timestamp with time zone,
	CONSTRAINT "offer_stops_phone_digits" CHECK ("offer_stops"."phone" ~ '^[0-9]{10}$')
);
--> statement-breakpoint
ALTER TABLE "broadcasts" ADD COLUMN "range_from" date;--> statement-breakpoint
ALTER TABLE "broadcasts" ADD COLUMN "range_to" date;--> statement-breakpoint
ALTER TABLE "whatsapp_statuses" ADD COLUMN "error_code" integer;--> statement-breakpoint
ALTER TABLE "whatsapp_statuses" ADD COLUMN "user_id" text;--> statement-breakpoint
CREATE INDEX "whatsapp_statuses_user" ON "whatsapp_statuses" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "calls_mobiles_of_whatsapp" ON "calls" USING btree ("whatsapp_number","contact_number") WHERE whatsapp_number <> contact_number;--> statement-breakpoint
CREATE INDEX "calls_whatsapps_of_mobile" ON "calls" USING btree ("contact_number","whatsapp_number") WHERE whatsapp_number <> contact_number;--> statement-breakpoint
CREATE INDEX "outbox_receipt" ON "outbox" USING btree ("receipt") WHERE receipt is not null;--> statement-breakpoint
CREATE INDEX "outbox_failed" ON "outbox" USING btree ("recipient") WHERE state = 'failed';
--> statement-breakpoint
-- So that earlier broadcasts guard against a repeat too. The bytes of a file sent to Meta are no longer known.
UPDATE broadcasts SET fingerprint = concat(provider, ':', template ->> 'id', ':',
  encode(sha256(convert_to(media ->> 'reference', 'UTF8')), 'hex'));
--> statement-breakpoint
-- Error 131049 bars a retry for a day.
UPDATE outbox SET state = 'failed', reason = status.reason FROM whatsapp_statuses status
WHERE status.receipt = outbox.receipt AND status.status = 'failed' AND status.reason LIKE 'Meta''s limit on marketing%';
--> statement-breakpoint
UPDATE outbox SET due_at = finished_at + interval '1 day'
WHERE channel = 'whatsapp' AND state = 'failed' AND reason LIKE 'Meta''s limit on marketing%';
--> statement-breakpoint
-- Error 131050 was stored as a STOP reply. It is known by having been stored just as Meta refused a marketing message,
-- in its reply or by webhook. Any other opt-out may be a real STOP, and stays.
WITH mistaken AS (
  DELETE FROM phone_consents consent
  WHERE consent.state = 'optedOut' AND consent.source = 'reply' AND EXISTS (
    SELECT FROM outbox
    JOIN broadcasts ON outbox.batch = 'broadcast:' || broadcasts.id
    LEFT JOIN whatsapp_statuses status ON status.receipt = outbox.receipt
    WHERE outbox.channel = 'whatsapp' AND outbox.recipient = consent.phone AND outbox.attempts > 0
      AND broadcasts.provider = 'meta' AND broadcasts.marketing
      AND consent.recorded_at >= outbox.finished_at - interval '1 second'
      AND consent.recorded_at <= outbox.finished_at + CASE
        WHEN outbox.state = 'skipped' AND outbox.reason = 'Opted out' THEN interval '0'
        WHEN status.status = 'failed' AND status.reason = 'Opted out' THEN interval '1 minute'
      END
  )
  RETURNING phone, recorded_at
)
INSERT INTO offer_stops (phone, stopped, recorded_at, said_at) SELECT phone, true, recorded_at, recorded_at FROM mistaken;
