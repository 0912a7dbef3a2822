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
  FROM jsonb_each_text(to_jsonb(NEW) - '{version,closed,actual_amount,search_text,deleted_at}'::text[])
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
INSERT INTO job_statuses (name, closes_call, meaning) VALUES
  ('Open', false, 'open'),
  ('Engineer Assigned', false, 'assigned'),
  ('Part Pending', false, NULL),
  ('Closed', true, NULL),
  ('Cancelled', true, NULL);
--> statement-breakpoint
INSERT INTO warranties (name) VALUES ('In Warranty'), ('Out of Warranty'), ('Extended Warranty'), ('AMC');
--> statement-breakpoint
INSERT INTO service_types (name) VALUES ('Breakdown'), ('Installation'), ('Service'), ('Demo');
