DROP INDEX "repeat_marks_unsure";--> statement-breakpoint
ALTER TABLE "broadcasts" ADD COLUMN "audience" text;--> statement-breakpoint
ALTER TABLE "repeat_marks" ADD COLUMN "earlier_ids" integer[];--> statement-breakpoint
CREATE INDEX "calls_purchase_date" ON "calls" USING btree ("product_id","purchase_date") WHERE deleted_at is null and purchase_date is not null;--> statement-breakpoint
CREATE INDEX "repeat_marks_unsure" ON "repeat_marks" USING btree ("call_id") WHERE is_repeat is null or earlier_ids is null;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_warranty_months_positive" CHECK ("products"."warranty_months" >= 1);