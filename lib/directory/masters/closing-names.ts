/** Whether a new status starts with its "closes the call" switch on. */
export function closesByDefault(statusName: string): boolean {
  return /^(closed?|completed|cancel|cancelled)$/i.test(statusName);
}

/** A cancelled call is closed, but no job was finished. */
export function isCancellation(statusName: string): boolean {
  return /cancel/i.test(statusName);
}

/** The same rule, as a query for the statuses' ids. */
export const CANCELLATION_IDS = "select id from job_statuses where name ilike '%cancel%'";
