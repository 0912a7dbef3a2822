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
--> statement-breakpoint
CREATE OR REPLACE FUNCTION add_customer_of_changed_call() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF settle_customers() THEN
    INSERT INTO customers (mobile, name, address, area, pincode, import_id)
    SELECT NEW.contact_number, NEW.customer_name, NEW.address, NEW.route, NEW.pincode, CASE source WHEN 'import' THEN import_id END
    FROM current_actor()
    ON CONFLICT (mobile) DO NOTHING;
  ELSE
    INSERT INTO customer_arrivals (mobile, name, address, area, pincode)
    VALUES (NEW.contact_number, NEW.customer_name, NEW.address, NEW.route, NEW.pincode);
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
-- By row, because a statement's trigger would copy every updated call to find the rare changed number.
CREATE OR REPLACE TRIGGER calls_add_changed_customer AFTER UPDATE OF contact_number ON calls FOR EACH ROW
  WHEN (OLD.contact_number <> NEW.contact_number) EXECUTE FUNCTION add_customer_of_changed_call();
--> statement-breakpoint
UPDATE customers SET pincode = own.pincode
FROM (
  SELECT DISTINCT ON (contact_number, address) contact_number, address, pincode FROM calls
  WHERE pincode IS NOT NULL ORDER BY contact_number, address, id
) own
WHERE customers.pincode IS NULL AND own.contact_number = customers.mobile AND own.address = customers.address;
