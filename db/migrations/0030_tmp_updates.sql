CREATE TABLE "customer_updates" (
	"message_id" bigint PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"call_id" integer,
	"contract_id" integer,
	"import_id" integer,
	"caused_at" timestamp with time zone DEFAULT now() NOT NULL,
	"former_news" text,
	"news" text,
	"words" text,
	CONSTRAINT "customer_updates_one_subject" CHECK (num_nonnulls("customer_updates"."call_id", "customer_updates"."contract_id") = 1)
);
--> statement-breakpoint
CREATE TABLE "public_address" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"origin" text NOT NULL,
	CONSTRAINT "public_address_one_row" CHECK ("public_address"."only")
);
--> statement-breakpoint
CREATE TABLE "update_templates" (
	"kind" text PRIMARY KEY NOT NULL,
	"active" boolean NOT NULL,
	"provider" text NOT NULL,
	"template" jsonb NOT NULL,
	"fills" jsonb NOT NULL,
	"fault" text
);
--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "ahead" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "customer_updates" ADD CONSTRAINT "customer_updates_message_id_outbox_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."outbox"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "customer_updates" ADD CONSTRAINT "customer_updates_call_id_calls_id_fk" FOREIGN KEY ("call_id") REFERENCES "public"."calls"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "customer_updates" ADD CONSTRAINT "customer_updates_contract_id_contracts_id_fk" FOREIGN KEY ("contract_id") REFERENCES "public"."contracts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "customer_updates_call" ON "customer_updates" USING btree ("call_id");--> statement-breakpoint
CREATE INDEX "customer_updates_contract" ON "customer_updates" USING btree ("contract_id") WHERE contract_id is not null;--> statement-breakpoint
CREATE INDEX "outbox_ahead" ON "outbox" USING btree ("channel","due_at","id") WHERE ahead and state = 'waiting';