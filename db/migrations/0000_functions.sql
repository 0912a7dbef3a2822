CREATE EXTENSION IF NOT EXISTS pg_trgm;
--> statement-breakpoint
-- Reads "2500", "₹2,500.00" or "Rs. 850/-". Anything else is a closure code and gives null.
CREATE FUNCTION text_as_amount(value text) RETURNS numeric LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE
    WHEN value ~ '^[0-9]{1,10}(\.[0-9]{1,2})?$' THEN value::numeric
    WHEN value ~* '^(?:₹|rs\.?|inr)? *-?(?:[0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{2}){0,2},[0-9]{3}|[0-9]{1,3}(?:,[0-9]{3}){2})(?:\.[0-9]{1,4})? *(?:/-|/=|₹|rs\.?|inr)?$'
      THEN round(replace(substring(value FROM '-?[0-9][0-9,]*(?:\.[0-9]+)?'), ',', '')::numeric, 2)
  END
$$;
--> statement-breakpoint
-- Actual Receive is money only when it is an amount no greater than what was collected. Else it is a closure code.
CREATE FUNCTION counted_as_received(actual_receive text, collected numeric) RETURNS numeric LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN text_as_amount(actual_receive) BETWEEN 0 AND collected THEN text_as_amount(actual_receive) END
$$;
--> statement-breakpoint
-- Ascending, this puts open calls earliest visit first and closed calls latest first.
CREATE FUNCTION visit_order(closed boolean, visit_date date) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN closed THEN date '2000-01-01' - visit_date ELSE visit_date - date '2000-01-01' END
$$;
