CREATE TABLE "refusal_links" (
	"mobile" text NOT NULL,
	"phone" text NOT NULL,
	CONSTRAINT "refusal_links_mobile_phone_pk" PRIMARY KEY("mobile","phone")
);
--> statement-breakpoint
CREATE TABLE "stop_replies" (
	"phone" text NOT NULL,
	"said_at" timestamp with time zone NOT NULL,
	CONSTRAINT "stop_replies_phone_said_at_pk" PRIMARY KEY("phone","said_at")
);
--> statement-breakpoint
-- The refusals on record, wherever neither number is a dealer's or a dummy.
WITH links AS (
  SELECT DISTINCT contact_number AS mobile, whatsapp_number AS phone FROM calls
  WHERE whatsapp_number <> contact_number AND NOT EXISTS (
    SELECT FROM unnest(ARRAY[contact_number, whatsapp_number]) number
    WHERE number ~ '^(\d)\1{9}$|^(0123456789|1234567890|9876543210|0987654321)$|^\d0{9}$'
  )
), counted AS (
  SELECT *, count(*) OVER (PARTITION BY mobile) AS phones, count(*) OVER (PARTITION BY phone) AS mobiles FROM links
)
INSERT INTO refusal_links (mobile, phone)
SELECT mobile, phone FROM counted
WHERE phones <= 5 AND mobiles <= 5
  AND phone IN (SELECT phone FROM phone_consents WHERE state = 'optedOut' UNION SELECT phone FROM offer_stops WHERE stopped);
