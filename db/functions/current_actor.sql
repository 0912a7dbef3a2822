-- Who is acting, on which day and through what, as the application named them for this transaction.
CREATE OR REPLACE FUNCTION current_actor()
RETURNS TABLE (role text, id integer, name text, today date, source text, import_id integer) LANGUAGE sql STABLE AS $$
  SELECT * FROM json_to_record(
    coalesce(nullif(current_setting('callbook.actor', true), ''), '{"role": "system", "name": "Database"}')::json
  ) AS actor (role text, id integer, name text, today date, source text, "importId" integer)
$$;
