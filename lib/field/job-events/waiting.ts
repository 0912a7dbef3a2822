import { sql } from "drizzle-orm";

/** A row of `job_events` that the office has yet to look at. */
export const IS_WAITING = sql`(job_events.reason is not null and job_events.decision is null)`;
