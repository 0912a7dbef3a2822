CREATE OR REPLACE FUNCTION keep_commission_paid() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.commission_date IS DISTINCT FROM OLD.commission_date THEN
    NEW.commission_paid := NULL;
  ELSIF (NEW.commission_ow, NEW.commission_iw) IS DISTINCT FROM (OLD.commission_ow, OLD.commission_iw) THEN
    NEW.commission_paid := coalesce(OLD.commission_paid, coalesce(OLD.commission_ow, 0) + coalesce(OLD.commission_iw, 0));
  END IF;
  RETURN NEW;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_keep_commission_paid BEFORE UPDATE ON calls FOR EACH ROW
  WHEN (OLD.commission_date IS NOT NULL) EXECUTE FUNCTION keep_commission_paid();
