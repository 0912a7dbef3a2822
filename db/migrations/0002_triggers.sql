-- Who is acting, as the application named them for this transaction.
CREATE FUNCTION current_actor() RETURNS TABLE (role text, id integer, name text, source text) LANGUAGE sql STABLE AS $$
  SELECT * FROM json_to_record(
    coalesce(nullif(current_setting('callbook.actor', true), ''), '{"role": "system", "name": "Database"}')::json
  ) AS actor (role text, id integer, name text, source text)
$$;
--> statement-breakpoint
CREATE FUNCTION referenced_name(call_column text, referenced text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
  CASE call_column
    WHEN 'brand_id' THEN RETURN (SELECT name FROM brands WHERE id = referenced::integer);
    WHEN 'product_id' THEN RETURN (SELECT name FROM products WHERE id = referenced::integer);
    WHEN 'warranty_id' THEN RETURN (SELECT name FROM warranties WHERE id = referenced::integer);
    WHEN 'service_type_id' THEN RETURN (SELECT name FROM service_types WHERE id = referenced::integer);
    WHEN 'job_status_id' THEN RETURN (SELECT name FROM job_statuses WHERE id = referenced::integer);
    WHEN 'engineer_id' THEN RETURN (SELECT name FROM engineers WHERE id = referenced::integer);
    ELSE RETURN NULL;
  END CASE;
END
$$;
--> statement-breakpoint
-- Keeps the version and the open-or-closed copy right, whichever statement changes the call.
CREATE FUNCTION prepare_call_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.version := OLD.version + 1;
  IF NEW.job_status_id <> OLD.job_status_id THEN
    NEW.closed := coalesce((SELECT closes_call FROM job_statuses WHERE id = NEW.job_status_id FOR KEY SHARE), false);
  END IF;
  RETURN NEW;
END
$$;
--> statement-breakpoint
CREATE TRIGGER calls_prepare_change BEFORE UPDATE ON calls FOR EACH ROW EXECUTE FUNCTION prepare_call_change();
--> statement-breakpoint
CREATE FUNCTION record_created_calls() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO call_history (call_id, action, actor_role, actor_id, actor_name, source)
  SELECT created.id, 'created', actor.role, actor.id, actor.name, actor.source
  FROM created, current_actor() actor;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER calls_record_created AFTER INSERT ON calls REFERENCING NEW TABLE AS created
  FOR EACH STATEMENT EXECUTE FUNCTION record_created_calls();
--> statement-breakpoint
CREATE FUNCTION record_changed_call() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  old_values jsonb := to_jsonb(OLD);
  changed jsonb;
BEGIN
  SELECT jsonb_object_agg(key, jsonb_build_object('from', old_values ->> key, 'to', value) || jsonb_strip_nulls(
    jsonb_build_object('fromName', referenced_name(key, old_values ->> key), 'toName', referenced_name(key, value))
  ))
  INTO changed
  FROM jsonb_each_text(to_jsonb(NEW) - '{version,closed,actual_amount,search_text,deleted_at,collected_by_id,collected_on,handed_in,outstanding}'::text[])
  WHERE value IS DISTINCT FROM old_values ->> key;

  IF changed IS NOT NULL OR OLD.deleted_at IS DISTINCT FROM NEW.deleted_at THEN
    INSERT INTO call_history (call_id, action, actor_role, actor_id, actor_name, source, changes)
    SELECT NEW.id,
      CASE
        WHEN OLD.deleted_at IS NOT DISTINCT FROM NEW.deleted_at THEN 'updated'
        WHEN NEW.deleted_at IS NULL THEN 'restored'
        ELSE 'deleted'
      END,
      actor.role, actor.id, actor.name, actor.source, changed
    FROM current_actor() actor;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER calls_record_changed AFTER UPDATE ON calls FOR EACH ROW EXECUTE FUNCTION record_changed_call();
--> statement-breakpoint
-- The first amount fixes who collected it and when. Corrections and reassignments move neither.
CREATE FUNCTION stamp_collection() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  actor json;
BEGIN
  IF coalesce(NEW.collected, 0) = 0 AND NEW.handed_in IS NULL THEN
    NEW.collected_by_id := NULL;
    NEW.collected_on := NULL;
    RETURN NEW;
  END IF;
  -- Cash that was settled without an engineer stays with its ledger rows.
  IF NEW.handed_in IS NULL THEN
    NEW.collected_by_id := coalesce(NEW.collected_by_id, NEW.engineer_id);
  END IF;
  IF NEW.collected_on IS NULL THEN
    actor := nullif(current_setting('callbook.actor', true), '')::json;
    -- Finished work that is entered afterwards is not today's cash.
    NEW.collected_on := coalesce(
      CASE
        WHEN NEW.closed AND actor ->> 'source' LIKE 'import:%' THEN coalesce(NEW.gd_date, NEW.call_date)
        WHEN NEW.closed AND TG_OP = 'INSERT' THEN NEW.gd_date
      END,
      (actor ->> 'today')::date,
      current_date
    );
  END IF;
  RETURN NEW;
END
$$;
--> statement-breakpoint
-- Triggers run in name order, so this one sees the `closed` that calls_prepare_change has set.
CREATE TRIGGER calls_stamp_collection BEFORE INSERT OR UPDATE ON calls FOR EACH ROW
  WHEN (NEW.collected IS NOT NULL OR NEW.collected_on IS NOT NULL) EXECUTE FUNCTION stamp_collection();
--> statement-breakpoint
-- Takes the turn to add customers and lets in those who were waiting. Says false at once when another
-- transaction has the turn. Only imports and their undos wait for it, so that no bulk is left for a form to settle.
CREATE FUNCTION settle_customers() RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  IF (SELECT source ~ '^(import|undo):' FROM current_actor()) THEN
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
--> statement-breakpoint
CREATE FUNCTION add_customers_of_created_calls() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF settle_customers() THEN
    INSERT INTO customers (mobile, name, address, area, source)
    SELECT contact_number, customer_name, address, route, (SELECT source FROM current_actor()) FROM created
    ON CONFLICT (mobile) DO NOTHING;
  ELSE
    INSERT INTO customer_arrivals (mobile, name, address, area)
    SELECT contact_number, customer_name, address, route FROM created;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER calls_add_customers AFTER INSERT ON calls REFERENCING NEW TABLE AS created
  FOR EACH STATEMENT EXECUTE FUNCTION add_customers_of_created_calls();
--> statement-breakpoint
CREATE FUNCTION add_customer_of_changed_call() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF settle_customers() THEN
    INSERT INTO customers (mobile, name, address, area, source)
    SELECT NEW.contact_number, NEW.customer_name, NEW.address, NEW.route, source FROM current_actor()
    ON CONFLICT (mobile) DO NOTHING;
  ELSE
    INSERT INTO customer_arrivals (mobile, name, address, area)
    VALUES (NEW.contact_number, NEW.customer_name, NEW.address, NEW.route);
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
-- By row, because a statement's trigger would copy every updated call to find the rare changed number.
CREATE TRIGGER calls_add_changed_customer AFTER UPDATE OF contact_number ON calls FOR EACH ROW
  WHEN (OLD.contact_number <> NEW.contact_number) EXECUTE FUNCTION add_customer_of_changed_call();
--> statement-breakpoint
CREATE FUNCTION apply_hand_ins() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO call_history (call_id, action, actor_role, actor_id, actor_name, source, changes)
  SELECT added.call_id, 'updated', actor.role, actor.id, actor.name, actor.source,
    jsonb_build_object('hand_in', jsonb_build_object('from', NULL, 'to', added.amount::text, 'toName', added.method))
  FROM added, current_actor() actor ORDER BY added.id;

  UPDATE calls SET
    handed_in = nullif(coalesce(handed_in, 0) + moved.amount, 0),
    actual_receive = CASE
      WHEN actual_receive IS NULL OR actual_amount = handed_in OR counted_as_received(actual_receive, collected) IS NOT NULL
        THEN regexp_replace(nullif(coalesce(handed_in, 0) + moved.amount, 0)::text, '\.00$', '')
      ELSE actual_receive
    END
  FROM (SELECT call_id, sum(amount) AS amount FROM added GROUP BY call_id) moved
  WHERE calls.id = moved.call_id;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER hand_ins_apply AFTER INSERT ON hand_ins REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION apply_hand_ins();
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
