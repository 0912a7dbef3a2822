-- Keeps the version and the open-or-closed copy right, whichever statement changes the call.
CREATE OR REPLACE FUNCTION prepare_call_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.version := OLD.version + 1;
  IF NEW.job_status_id <> OLD.job_status_id THEN
    NEW.closed := coalesce((SELECT closes_call FROM job_statuses WHERE id = NEW.job_status_id FOR KEY SHARE), false);
  END IF;
  RETURN NEW;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_prepare_change BEFORE UPDATE ON calls FOR EACH ROW EXECUTE FUNCTION prepare_call_change();
