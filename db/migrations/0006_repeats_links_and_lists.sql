CREATE TABLE "pasted_lists" (
	"key" text PRIMARY KEY NOT NULL,
	"lines" text[] NOT NULL,
	"phones" text[] NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "repeat_changes" (
	"call_id" integer NOT NULL,
	"call_date" date NOT NULL,
	"contact_number" text NOT NULL,
	"indoor_serial" text,
	"outdoor_serial" text
);
--> statement-breakpoint
CREATE TABLE "repeat_marks" (
	"call_id" integer PRIMARY KEY NOT NULL,
	"is_repeat" boolean
);
--> statement-breakpoint
CREATE TABLE "tracking_forwards" (
	"subject" text PRIMARY KEY NOT NULL,
	"call_id" integer
);
--> statement-breakpoint
DROP INDEX "calls_contact_number";--> statement-breakpoint
ALTER TABLE "tracking_forwards" ADD CONSTRAINT "tracking_forwards_call_id_calls_id_fk" FOREIGN KEY ("call_id") REFERENCES "public"."calls"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "repeat_marks_unsure" ON "repeat_marks" USING btree ("call_id") WHERE is_repeat is null;--> statement-breakpoint
CREATE INDEX "tracking_forwards_call" ON "tracking_forwards" USING btree ("call_id");--> statement-breakpoint
CREATE INDEX "calls_brand" ON "calls" USING btree ("brand_id");--> statement-breakpoint
CREATE INDEX "calls_product" ON "calls" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "calls_warranty" ON "calls" USING btree ("warranty_id");--> statement-breakpoint
CREATE INDEX "calls_service_type" ON "calls" USING btree ("service_type_id");--> statement-breakpoint
CREATE INDEX "calls_job_status" ON "calls" USING btree ("job_status_id");--> statement-breakpoint
CREATE INDEX "calls_contact_number" ON "calls" USING btree ("contact_number","call_date");
--> statement-breakpoint
CREATE FUNCTION note_repeat_changes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO repeat_changes SELECT id, call_date, contact_number, indoor_serial, outdoor_serial FROM new_calls;
  END IF;
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO repeat_changes SELECT id, call_date, contact_number, indoor_serial, outdoor_serial FROM old_calls;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER calls_note_created AFTER INSERT ON calls REFERENCING NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION note_repeat_changes();
--> statement-breakpoint
CREATE TRIGGER calls_note_changed AFTER UPDATE ON calls REFERENCING OLD TABLE AS old_calls NEW TABLE AS new_calls
  FOR EACH STATEMENT EXECUTE FUNCTION note_repeat_changes();
--> statement-breakpoint
CREATE TRIGGER calls_note_erased AFTER DELETE ON calls REFERENCING OLD TABLE AS old_calls
  FOR EACH STATEMENT EXECUTE FUNCTION note_repeat_changes();
--> statement-breakpoint
-- The repeat rule reads the names of statuses and service types. The argument is their column in calls.
CREATE FUNCTION note_renamed_master() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format(
    'INSERT INTO repeat_changes SELECT id, call_date, contact_number, indoor_serial, outdoor_serial FROM calls WHERE %I = $1',
    TG_ARGV[0]
  ) USING NEW.id;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER job_statuses_note_renamed AFTER UPDATE OF name ON job_statuses FOR EACH ROW
  WHEN (OLD.name <> NEW.name) EXECUTE FUNCTION note_renamed_master('job_status_id');
--> statement-breakpoint
CREATE TRIGGER service_types_note_renamed AFTER UPDATE OF name ON service_types FOR EACH ROW
  WHEN (OLD.name <> NEW.name) EXECUTE FUNCTION note_renamed_master('service_type_id');
--> statement-breakpoint
INSERT INTO repeat_marks (call_id) SELECT id FROM calls;
