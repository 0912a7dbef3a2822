-- The last pincode in an address, or null. lib/values/pincode.ts has the same rule, and one table tests both.
CREATE OR REPLACE FUNCTION pincode_in(address text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
  -- Most addresses end in their pincode or have none, and these two tests are many times quicker than the search.
  IF right(address, 10) ~ '[A-Za-z][ ,-]{1,3}[1-9][0-9]{5}$' AND right(address, 18) !~* '(flat|plot|shop|room|house)s?( nos?)?[ -]*[0-9]{6}$' THEN
    RETURN right(address, 6);
  ELSIF address !~ '[0-9०-९০-৯]{3} ?[0-9०-९০-৯]{3}' THEN
    RETURN NULL;
  END IF;
  address := translate(address, '०१२३४५६७८९০১২৩৪৫৬৭৮৯', '01234567890123456789');
  -- Phones and door numbers go first, since parts of them look like pincodes.
  address := regexp_replace(address, '(?<![0-9])(?:(?:91[ -]?)?[6-9]|0[ -]?[1-9])(?:[ )-]{0,2}[0-9]){9}(?![0-9])', '/', 'g');
  address := regexp_replace(address, '(?:flat|plot|shop|room|house)s?(?: nos?)?[ .:-]*[0-9]{3} ?[0-9]{3}(?![0-9])', '/', 'gi');
  RETURN replace(substring(address FROM '^.*(?<![0-9])([1-9][0-9]{2} ?[0-9]{3})(?![0-9])'), ' ', '');
END
$$;
