DROP INDEX "calls_indoor_serial";--> statement-breakpoint
DROP INDEX "calls_outdoor_serial";--> statement-breakpoint
CREATE INDEX "calls_indoor_serial" ON "calls" USING btree (lower("indoor_serial"));--> statement-breakpoint
CREATE INDEX "calls_outdoor_serial" ON "calls" USING btree (lower("outdoor_serial"));