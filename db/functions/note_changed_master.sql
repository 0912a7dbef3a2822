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
