-- Equal for names that differ only in case or in their inner spaces. The class is JavaScript's \s, in any locale.
CREATE OR REPLACE FUNCTION name_key(spelling text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT lower(regexp_replace(spelling, '[\t-\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+', ' ', 'g'))
$$;
