CREATE SEQUENCE "public"."call_count_ticks" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "call_counts" (
	"brand_id" integer NOT NULL,
	"job_status_id" integer NOT NULL,
	"warranty_id" integer NOT NULL,
	"service_type_id" integer NOT NULL,
	"team_leader_id" integer,
	"closed" boolean NOT NULL,
	"no_engineer" boolean NOT NULL,
	"follow_up" boolean NOT NULL,
	"no_commission_ow" boolean NOT NULL,
	"mismatched" boolean NOT NULL,
	"calls" integer NOT NULL
);
--> statement-breakpoint
DROP INDEX "calls_gd_order";--> statement-breakpoint
DROP INDEX "calls_visit_order";--> statement-breakpoint
DROP INDEX "calls_mismatched";--> statement-breakpoint
CREATE INDEX "calls_call_date" ON "calls" USING btree ("call_date") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "calls_gd_date" ON "calls" USING btree ("gd_date") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "calls_visit_date" ON "calls" USING btree ("visit_date") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "calls_follow_up_date" ON "calls" USING btree ("follow_up_date") WHERE deleted_at is null and follow_up_date is not null;--> statement-breakpoint
CREATE INDEX "calls_not_in_bin" ON "calls" USING btree ("id") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "calls_gd_order" ON "calls" USING btree ("closed",coalesce(gd_date, call_date) desc,id desc,"gd_date","call_date") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "calls_visit_order" ON "calls" USING btree ("closed",visit_order(closed, visit_date),id desc,"visit_date") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "calls_mismatched" ON "calls" USING btree ("closed",coalesce(gd_date, call_date) desc,id desc) WHERE deleted_at is null and actual_amount <> collected;
--> statement-breakpoint
-- The query that turns each call in `source` into a row of call_counts.
CREATE FUNCTION counting_query(source text, weight integer) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT format(
    'SELECT brand_id, job_status_id, warranty_id, service_type_id, team_leader_id, closed,
      engineer_id IS NULL AS no_engineer, follow_up_date IS NOT NULL AS follow_up,
      commission_ow IS NULL AS no_commission_ow, coalesce(actual_amount <> collected, false) AS mismatched, %s AS calls
    FROM %I WHERE deleted_at IS NULL',
    weight, source
  )
$$;
--> statement-breakpoint
-- Replaces the rows with their sums. Rows that others add meanwhile are not seen, and stay as they are.
CREATE FUNCTION fold_call_counts() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF pg_try_advisory_xact_lock(hashtext('callbook.counts'), 0) THEN
    WITH folded AS (DELETE FROM call_counts RETURNING *)
    INSERT INTO call_counts
    SELECT brand_id, job_status_id, warranty_id, service_type_id, team_leader_id, closed, no_engineer, follow_up,
      no_commission_ow, mismatched, sum(calls)
    FROM folded GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 HAVING sum(calls) <> 0;
  END IF;
END
$$;
--> statement-breakpoint
CREATE FUNCTION count_calls() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  arrived constant text := counting_query('new_calls', 1);
  departed constant text := counting_query('old_calls', -1);
  fold_is_due boolean;
BEGIN
  EXECUTE format(
    'WITH added AS (
      INSERT INTO call_counts
      SELECT brand_id, job_status_id, warranty_id, service_type_id, team_leader_id, closed, no_engineer, follow_up,
        no_commission_ow, mismatched, sum(calls)
      FROM (%s) changes GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 HAVING sum(calls) <> 0
      RETURNING nextval(''call_count_ticks'') AS tick
    ) SELECT bool_or(tick %% 1000 = 0) FROM added',
    CASE TG_OP WHEN 'INSERT' THEN arrived WHEN 'DELETE' THEN departed ELSE arrived || ' UNION ALL ' || departed END
  ) INTO fold_is_due;
  IF fold_is_due THEN
    PERFORM fold_call_counts();
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER calls_count_created AFTER INSERT ON calls REFERENCING NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION count_calls();
--> statement-breakpoint
CREATE TRIGGER calls_count_changed AFTER UPDATE ON calls REFERENCING OLD TABLE AS old_calls NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION count_calls();
--> statement-breakpoint
CREATE TRIGGER calls_count_erased AFTER DELETE ON calls REFERENCING OLD TABLE AS old_calls
  FOR EACH STATEMENT EXECUTE FUNCTION count_calls();
--> statement-breakpoint
DO $$ BEGIN EXECUTE 'INSERT INTO call_counts ' || counting_query('calls', 1); END $$;
--> statement-breakpoint
SELECT fold_call_counts();
