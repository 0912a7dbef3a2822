ALTER TABLE "warranties" ADD COLUMN "brand_pays" boolean DEFAULT false NOT NULL;
--> statement-breakpoint
UPDATE warranties SET brand_pays = true WHERE EXISTS (
  SELECT FROM unnest(former_names || name) AS known
  WHERE regexp_replace(known, '[\s./()_-]', '', 'g') ~* '^(iw|(iw)?(in|under|within)warranty(iw)?)$'
);
