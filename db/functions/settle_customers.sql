-- Takes the turn to add customers and lets in those who were waiting. Says false at once when another
-- transaction has the turn. Only imports and their undos wait for it, so that no bulk is left for a form to settle.
CREATE OR REPLACE FUNCTION settle_customers() RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  IF (SELECT import_id IS NOT NULL FROM current_actor()) THEN
    PERFORM pg_advisory_xact_lock(hashtext('callbook.customers'), 0);
  ELSIF NOT pg_try_advisory_xact_lock(hashtext('callbook.customers'), 0) THEN
    RETURN false;
  END IF;
  WITH arrived AS (DELETE FROM customer_arrivals RETURNING *)
  INSERT INTO customers (mobile, name, address, area, pincode, created_at)
  SELECT mobile, name, address, area, pincode, created_at FROM arrived ORDER BY id
  ON CONFLICT (mobile) DO NOTHING;
  RETURN true;
END
$$;
