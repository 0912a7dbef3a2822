CREATE OR REPLACE FUNCTION record_created_calls() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO call_history (call_id, action, actor_role, actor_id, actor_name, source, import_id)
  SELECT created.id, 'created', actor.role, actor.id, actor.name, actor.source, actor.import_id
  FROM created, current_actor() actor;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_record_created AFTER INSERT ON calls REFERENCING NEW TABLE AS created
  FOR EACH STATEMENT EXECUTE FUNCTION record_created_calls();
