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
        WHEN NEW.closed AND actor.source IN ('import', 'undo') THEN coalesce(NEW.gd_date, NEW.call_date)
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
-- Triggers run in name order, so this one sees the `closed` that calls_prepare_change has set.
CREATE OR REPLACE TRIGGER calls_stamp_collection BEFORE INSERT OR UPDATE ON calls FOR EACH ROW
  WHEN (NEW.collected IS NOT NULL OR NEW.collected_on IS NOT NULL) EXECUTE FUNCTION stamp_collection();
