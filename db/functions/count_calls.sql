CREATE OR REPLACE FUNCTION count_calls() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE OR REPLACE TRIGGER calls_count_created AFTER INSERT ON calls REFERENCING NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION count_calls();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_count_changed AFTER UPDATE ON calls REFERENCING OLD TABLE AS old_calls NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION count_calls();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_count_erased AFTER DELETE ON calls REFERENCING OLD TABLE AS old_calls
  FOR EACH STATEMENT EXECUTE FUNCTION count_calls();
