-- Equal for names that differ only in case or in their inner spaces. The class is JavaScript's \s, in any locale.
CREATE OR REPLACE FUNCTION name_key(spelling text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT lower(regexp_replace(spelling, '[\t-\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+', ' ', 'g'))
$$;
--> statement-breakpoint
DROP INDEX "engineers_name_unique";
--> statement-breakpoint
ALTER TABLE "import_rows" ADD COLUMN "engineer_mobile" text;
--> statement-breakpoint
ALTER TABLE "engineers" ADD COLUMN "name_key" text GENERATED ALWAYS AS (name_key(name)) STORED;
--> statement-breakpoint
ALTER TABLE "engineers" ADD COLUMN "former_ids" integer[] DEFAULT '{}' NOT NULL;
--> statement-breakpoint
ALTER TABLE "engineers" ADD COLUMN "former_phones" text[] DEFAULT '{}' NOT NULL;
--> statement-breakpoint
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
--> statement-breakpoint
CREATE OR REPLACE FUNCTION referenced_name(call_column text, referenced text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
  CASE call_column
    WHEN 'brand_id' THEN RETURN (SELECT name FROM brands WHERE id = referenced::integer);
    WHEN 'product_id' THEN RETURN (SELECT name FROM products WHERE id = referenced::integer);
    WHEN 'warranty_id' THEN RETURN (SELECT name FROM warranties WHERE id = referenced::integer);
    WHEN 'service_type_id' THEN RETURN (SELECT name FROM service_types WHERE id = referenced::integer);
    WHEN 'job_status_id' THEN RETURN (SELECT name FROM job_statuses WHERE id = referenced::integer);
    WHEN 'engineer_id' THEN RETURN engineer_label(referenced::integer);
    ELSE RETURN NULL;
  END CASE;
END
$$;
--> statement-breakpoint
-- An undo found a merged engineer by name. Until now a name stood for one engineer, so this is the time to note who.
UPDATE engineers SET former_ids = gone.ids
FROM (
  SELECT heir.id, array_agg(DISTINCT replaced.id) AS ids
  FROM (
    SELECT DISTINCT (changes #>> '{engineer_id,from}')::integer AS id, lower(changes #>> '{engineer_id,fromName}') AS name
    FROM call_history WHERE source = 'import' AND action = 'updated' AND changes #>> '{engineer_id,from}' IS NOT NULL
  ) replaced
  JOIN engineers heir ON replaced.name IN (SELECT lower(unnest(heir.former_names || heir.name)))
  WHERE replaced.id NOT IN (SELECT id FROM engineers)
  GROUP BY heir.id
) gone
WHERE engineers.id = gone.id;
