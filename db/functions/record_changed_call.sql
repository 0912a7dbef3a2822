CREATE OR REPLACE FUNCTION record_changed_call() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  old_values jsonb := to_jsonb(OLD);
  changed jsonb;
BEGIN
  SELECT jsonb_object_agg(key, jsonb_build_object('from', old_values ->> key, 'to', value) || jsonb_strip_nulls(
    jsonb_build_object('fromName', referenced_name(key, old_values ->> key), 'toName', referenced_name(key, value))
  ))
  INTO changed
  FROM jsonb_each_text(to_jsonb(NEW) - '{version,closed,search_text,deleted_at,mismatched}'::text[])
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
CREATE OR REPLACE TRIGGER calls_record_changed AFTER UPDATE ON calls FOR EACH ROW EXECUTE FUNCTION record_changed_call();
