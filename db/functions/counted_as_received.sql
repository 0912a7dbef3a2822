-- Actual Receive is money only when it is an amount no greater than what was collected. Else it is a closure code.
CREATE OR REPLACE FUNCTION counted_as_received(actual_receive text, collected numeric) RETURNS numeric LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN text_as_amount(actual_receive) BETWEEN 0 AND collected THEN text_as_amount(actual_receive) END
$$;
