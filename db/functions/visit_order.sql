-- Ascending, this puts open calls earliest visit first and closed calls latest first.
CREATE OR REPLACE FUNCTION visit_order(closed boolean, visit_date date) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN closed THEN date '2000-01-01' - visit_date ELSE visit_date - date '2000-01-01' END
$$;
