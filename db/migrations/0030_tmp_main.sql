DROP INDEX "payments_day";--> statement-breakpoint
DROP INDEX "repeat_marks_unsure";--> statement-breakpoint
ALTER TABLE "balances" ALTER COLUMN "call_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "hand_ins" ALTER COLUMN "call_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "broadcasts" ADD COLUMN "audience" text;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "import_key" text;--> statement-breakpoint
ALTER TABLE "balances" ADD COLUMN "contract_id" integer;--> statement-breakpoint
ALTER TABLE "repeat_marks" ADD COLUMN "earlier_ids" integer[];--> statement-breakpoint
ALTER TABLE "hand_ins" ADD COLUMN "contract_id" integer;--> statement-breakpoint
ALTER TABLE "balances" ADD CONSTRAINT "balances_contract_id_contracts_id_fk" FOREIGN KEY ("contract_id") REFERENCES "public"."contracts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_contract_id_contracts_id_fk" FOREIGN KEY ("contract_id") REFERENCES "public"."contracts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "calls_purchase_date" ON "calls" USING btree ("product_id","purchase_date") WHERE deleted_at is null and purchase_date is not null;--> statement-breakpoint
CREATE INDEX "customers_name_search" ON "customers" USING gin (name gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "balances_contract" ON "balances" USING btree ("contract_id") WHERE contract_id is not null;--> statement-breakpoint
CREATE INDEX "hand_ins_contract" ON "hand_ins" USING btree ("contract_id") WHERE contract_id is not null;--> statement-breakpoint
CREATE INDEX "payments_day" ON "payments" USING btree ("day","call_id","engineer_id","at_counter","amount","contract_id");--> statement-breakpoint
CREATE INDEX "repeat_marks_unsure" ON "repeat_marks" USING btree ("call_id") WHERE is_repeat is null or earlier_ids is null;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_warranty_months_positive" CHECK ("products"."warranty_months" >= 1);--> statement-breakpoint
ALTER TABLE "balances" ADD CONSTRAINT "balances_one_owner" CHECK (num_nonnulls("balances"."call_id", "balances"."contract_id") = 1);--> statement-breakpoint
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_one_owner" CHECK (num_nonnulls("hand_ins"."call_id", "hand_ins"."contract_id") = 1);