CREATE OR REPLACE FUNCTION note_repeat_changes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO repeat_changes SELECT id, call_date, contact_number, indoor_serial, outdoor_serial FROM new_calls;
  END IF;
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO repeat_changes SELECT id, call_date, contact_number, indoor_serial, outdoor_serial FROM old_calls;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_note_created AFTER INSERT ON calls REFERENCING NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION note_repeat_changes();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_note_changed AFTER UPDATE ON calls REFERENCING OLD TABLE AS old_calls NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION note_repeat_changes();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_note_erased AFTER DELETE ON calls REFERENCING OLD TABLE AS old_calls
  FOR EACH STATEMENT EXECUTE FUNCTION note_repeat_changes();
