CREATE OR REPLACE FUNCTION add_customers_of_created_calls() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF settle_customers() THEN
    INSERT INTO customers (mobile, name, address, area, pincode, import_id)
    SELECT contact_number, customer_name, address, route, pincode, (SELECT import_id FROM current_actor()) FROM created
    ON CONFLICT (mobile) DO NOTHING;
  ELSE
    INSERT INTO customer_arrivals (mobile, name, address, area, pincode)
    SELECT contact_number, customer_name, address, route, pincode FROM created;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER calls_add_customers AFTER INSERT ON calls REFERENCING NEW TABLE AS created
  FOR EACH STATEMENT EXECUTE FUNCTION add_customers_of_created_calls();
