-- What staff see of an engineer: the name, with the mobile where another engineer has that name too.
CREATE OR REPLACE FUNCTION engineer_label(engineer integer) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
  RETURN (
    SELECT CASE
      WHEN EXISTS (SELECT FROM engineers other WHERE other.name_key = own.name_key AND other.id <> own.id)
        THEN own.name || ' (' || own.phone || ')'
      ELSE own.name
    END
    FROM engineers own WHERE own.id = engineer
  );
END
$$;
