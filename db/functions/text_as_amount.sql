-- Reads "2500", "₹2,500.00" or "Rs. 850/-". Anything else is a closure code and gives null.
CREATE OR REPLACE FUNCTION text_as_amount(value text) RETURNS numeric LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE
    WHEN value ~ '^[0-9]{1,10}(\.[0-9]{1,2})?$' THEN value::numeric
    WHEN value ~* '^(?:₹|rs\.?|inr)? *-?(?:[0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{2}){0,2},[0-9]{3}|[0-9]{1,3}(?:,[0-9]{3}){2})(?:\.[0-9]{1,4})? *(?:/-|/=|₹|rs\.?|inr)?$'
      THEN round(replace(substring(value FROM '-?[0-9][0-9,]*(?:\.[0-9]+)?'), ',', '')::numeric, 2)
  END
$$;
