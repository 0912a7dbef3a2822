-- The query that turns each call in `source` into a row of call_counts.
CREATE OR REPLACE FUNCTION counting_query(source text, weight integer) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT format(
    'SELECT brand_id, job_status_id, warranty_id, service_type_id, team_leader_id, closed,
      engineer_id IS NULL AS no_engineer, follow_up_date IS NOT NULL AS follow_up,
      commission_ow IS NULL AS no_commission_ow, mismatched, %s AS calls
    FROM %I WHERE deleted_at IS NULL',
    weight, source
  )
$$;
