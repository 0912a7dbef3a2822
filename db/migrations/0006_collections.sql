ALTER TABLE "calls" ADD COLUMN "collected_by_id" integer;--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "collected_on" date;--> statement-breakpoint
ALTER TABLE "calls" ADD CONSTRAINT "calls_collected_by_id_engineers_id_fk" FOREIGN KEY ("collected_by_id") REFERENCES "public"."engineers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "calls_collected" ON "calls" USING btree ("collected_by_id","collected_on") WHERE collected_by_id is not null;--> statement-breakpoint
ALTER TABLE calls DISABLE TRIGGER USER;
--> statement-breakpoint
UPDATE calls SET collected_by_id = engineer_id, collected_on = coalesce(gd_date, call_date) WHERE collected <> 0;
--> statement-breakpoint
ALTER TABLE calls ENABLE TRIGGER USER;
--> statement-breakpoint
-- The first amount fixes who collected it and when. Corrections and reassignments move neither.
CREATE FUNCTION stamp_collection() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  actor json;
BEGIN
  IF coalesce(NEW.collected, 0) = 0 THEN
    NEW.collected_by_id := NULL;
    NEW.collected_on := NULL;
    RETURN NEW;
  END IF;
  NEW.collected_by_id := coalesce(NEW.collected_by_id, NEW.engineer_id);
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
CREATE OR REPLACE FUNCTION record_changed_call() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  old_values jsonb := to_jsonb(OLD);
  changed jsonb;
BEGIN
  SELECT jsonb_object_agg(key, jsonb_build_object('from', old_values ->> key, 'to', value) || jsonb_strip_nulls(
    jsonb_build_object('fromName', referenced_name(key, old_values ->> key), 'toName', referenced_name(key, value))
  ))
  INTO changed
  FROM jsonb_each_text(to_jsonb(NEW) - '{version,closed,actual_amount,search_text,deleted_at,collected_by_id,collected_on}'::text[])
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
