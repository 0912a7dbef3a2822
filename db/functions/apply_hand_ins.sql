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
CREATE OR REPLACE TRIGGER hand_ins_apply AFTER INSERT ON hand_ins REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION apply_hand_ins();
