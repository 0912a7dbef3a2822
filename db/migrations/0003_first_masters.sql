INSERT INTO job_statuses (name, closes_call, meaning) VALUES
  ('Open', false, 'open'),
  ('Engineer Assigned', false, 'assigned'),
  ('Part Pending', false, NULL),
  ('Closed', true, NULL),
  ('Cancelled', true, NULL);
--> statement-breakpoint
INSERT INTO warranties (name, brand_pays) VALUES
  ('In Warranty', true),
  ('Out of Warranty', false),
  ('Extended Warranty', false),
  ('AMC', false);
--> statement-breakpoint
INSERT INTO service_types (name) VALUES ('Breakdown'), ('Installation'), ('Service'), ('Demo');
