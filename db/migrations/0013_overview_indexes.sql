DROP INDEX "calls_collected_on";--> statement-breakpoint
CREATE INDEX "calls_open" ON "calls" USING btree ("call_date","visit_date","follow_up_date","engineer_id","closed","deleted_at") WHERE deleted_at is null and not closed;--> statement-breakpoint
CREATE INDEX "calls_indoor_serial" ON "calls" USING btree (lower("indoor_serial")) WHERE indoor_serial is not null;--> statement-breakpoint
CREATE INDEX "calls_outdoor_serial" ON "calls" USING btree (lower("outdoor_serial")) WHERE outdoor_serial is not null;--> statement-breakpoint
CREATE INDEX "calls_collected_on" ON "calls" USING btree ("collected_on","collected","deleted_at") WHERE collected_on is not null;