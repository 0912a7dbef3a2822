ALTER TABLE "job_statuses" DROP CONSTRAINT "job_statuses_meaning_known";
--> statement-breakpoint
ALTER TABLE "job_statuses" ADD COLUMN "outcome" text DEFAULT 'open' NOT NULL;
--> statement-breakpoint
UPDATE job_statuses SET outcome = CASE WHEN name ILIKE '%cancel%' THEN 'cancelled' ELSE 'finished' END WHERE closes_call;
--> statement-breakpoint
ALTER TABLE "job_statuses" ADD CONSTRAINT "job_statuses_outcome_known" CHECK ("job_statuses"."outcome" in ('open', 'finished', 'cancelled'));
--> statement-breakpoint
ALTER TABLE "job_statuses" ADD CONSTRAINT "job_statuses_closes_by_outcome" CHECK ("job_statuses"."closes_call" = ("job_statuses"."outcome" <> 'open'));
--> statement-breakpoint
ALTER TABLE "job_statuses" ADD CONSTRAINT "job_statuses_meaning_known" CHECK ("job_statuses"."meaning" in ('open', 'assigned', 'partPending'));
--> statement-breakpoint
UPDATE job_statuses SET meaning = 'partPending' WHERE id = (
  SELECT id FROM job_statuses
  WHERE meaning IS NULL AND NOT closes_call AND 'part pending' IN (SELECT lower(unnest(former_names || name)))
  ORDER BY lower(name) = 'part pending' DESC LIMIT 1
);
--> statement-breakpoint
DROP FUNCTION note_renamed_master CASCADE;
--> statement-breakpoint
-- The repeat rule reads the outcomes of statuses and the names of service types. The argument is their column in calls.
CREATE OR REPLACE FUNCTION note_changed_master() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format(
    'INSERT INTO repeat_changes SELECT id, call_date, contact_number, indoor_serial, outdoor_serial FROM calls WHERE %I = $1',
    TG_ARGV[0]
  ) USING NEW.id;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER job_statuses_note_outcome AFTER UPDATE OF outcome ON job_statuses FOR EACH ROW
  WHEN (OLD.outcome <> NEW.outcome) EXECUTE FUNCTION note_changed_master('job_status_id');
--> statement-breakpoint
CREATE OR REPLACE TRIGGER service_types_note_renamed AFTER UPDATE OF name ON service_types FOR EACH ROW
  WHEN (OLD.name <> NEW.name) EXECUTE FUNCTION note_changed_master('service_type_id');
--> statement-breakpoint
-- Cancelled under a new name. This comes after the trigger, since the repeat marks took its calls as finished.
UPDATE job_statuses SET outcome = 'cancelled'
WHERE outcome = 'finished' AND former_names[1] ILIKE '%cancel%' AND name !~* 'clos|complet|done|finish';
--> statement-breakpoint
ALTER TABLE "call_history" ADD COLUMN "import_id" integer;
--> statement-breakpoint
-- Changing the type rewrites each table once, which is much quicker than updating every row.
ALTER TABLE call_history
  ALTER COLUMN import_id TYPE integer USING nullif(split_part(source, ':', 2), '')::integer,
  ALTER COLUMN source TYPE text USING split_part(source, ':', 1);
--> statement-breakpoint
ALTER TABLE customers RENAME COLUMN source TO import_id;
--> statement-breakpoint
ALTER TABLE customers ALTER COLUMN import_id TYPE integer USING substring(import_id FROM '^import:([0-9]+)$')::integer;
--> statement-breakpoint
DROP FUNCTION current_actor;
--> statement-breakpoint
-- Who is acting, on which day and through what, as the application named them for this transaction.
CREATE OR REPLACE FUNCTION current_actor()
RETURNS TABLE (role text, id integer, name text, today date, source text, import_id integer) LANGUAGE sql STABLE AS $$
  SELECT * FROM json_to_record(
    coalesce(nullif(current_setting('callbook.actor', true), ''), '{"role": "system", "name": "Database"}')::json
  ) AS actor (role text, id integer, name text, today date, source text, "importId" integer)
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION record_created_calls() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO call_history (call_id, action, actor_role, actor_id, actor_name, source, import_id)
  SELECT created.id, 'created', actor.role, actor.id, actor.name, actor.source, actor.import_id
  FROM created, current_actor() actor;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION record_changed_call() RETURNS trigger LANGUAGE plpgsql AS $$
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
    INSERT INTO call_history (call_id, action, actor_role, actor_id, actor_name, source, import_id, changes)
    SELECT NEW.id,
      CASE
        WHEN OLD.deleted_at IS NOT DISTINCT FROM NEW.deleted_at THEN 'updated'
        WHEN NEW.deleted_at IS NULL THEN 'restored'
        ELSE 'deleted'
      END,
      actor.role, actor.id, actor.name, actor.source, actor.import_id, changed
    FROM current_actor() actor;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION apply_hand_ins() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO call_history (call_id, action, actor_role, actor_id, actor_name, source, import_id, changes)
  SELECT added.call_id, 'updated', actor.role, actor.id, actor.name, actor.source, actor.import_id,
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
-- The first amount fixes who collected it and when. Corrections and reassignments move neither.
CREATE OR REPLACE FUNCTION stamp_collection() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  actor record;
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
    SELECT * INTO actor FROM current_actor();
    -- Finished work that is entered afterwards is not today's cash.
    NEW.collected_on := coalesce(
      CASE
        WHEN NEW.closed AND actor.source = 'import' THEN coalesce(NEW.gd_date, NEW.call_date)
        WHEN NEW.closed AND TG_OP = 'INSERT' THEN NEW.gd_date
      END,
      actor.today,
      current_date
    );
  END IF;
  RETURN NEW;
END
$$;
--> statement-breakpoint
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
--> statement-breakpoint
CREATE OR REPLACE FUNCTION add_customers_of_created_calls() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF settle_customers() THEN
    INSERT INTO customers (mobile, name, address, area, import_id)
    SELECT contact_number, customer_name, address, route, (SELECT import_id FROM current_actor()) FROM created
    ON CONFLICT (mobile) DO NOTHING;
  ELSE
    INSERT INTO customer_arrivals (mobile, name, address, area)
    SELECT contact_number, customer_name, address, route FROM created;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION add_customer_of_changed_call() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF settle_customers() THEN
    INSERT INTO customers (mobile, name, address, area, import_id)
    SELECT NEW.contact_number, NEW.customer_name, NEW.address, NEW.route, CASE source WHEN 'import' THEN import_id END
    FROM current_actor()
    ON CONFLICT (mobile) DO NOTHING;
  ELSE
    INSERT INTO customer_arrivals (mobile, name, address, area)
    VALUES (NEW.contact_number, NEW.customer_name, NEW.address, NEW.route);
  END IF;
  RETURN NULL;
END
$$;
