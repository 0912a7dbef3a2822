-- Replaces the rows with their sums. Rows that others add meanwhile are not seen, and stay as they are.
CREATE OR REPLACE FUNCTION fold_call_counts() RETURNS void LANGUAGE plpgsql AS $$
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
