DROP INDEX "calls_search";--> statement-breakpoint
DROP INDEX "calls_place_search";--> statement-breakpoint
CREATE INDEX "calls_wide_search" ON "calls" USING gin ((calls.search_text || E'\n' || lower(coalesce(calls.address, '') || E'\n' || coalesce(calls.route, '') || E'\n' || coalesce(calls.pincode, ''))) gin_trgm_ops) WITH (gin_pending_list_limit=32768);