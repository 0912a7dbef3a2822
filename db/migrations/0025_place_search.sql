CREATE INDEX "calls_place_search" ON "calls" USING gin (lower(coalesce(calls.address, '') || E'\n' || coalesce(calls.route, '') || E'\n' || coalesce(calls.pincode, '')) gin_trgm_ops);--> statement-breakpoint
-- An index on an expression has no statistics until this runs.
ANALYZE "calls";
