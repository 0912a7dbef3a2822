import type { Db } from "@/db/connection";
import { jobStatuses } from "@/db/schema/masters";
import type { StatusMeaning, StatusOutcome } from "./outcome";

export type Status = {
  id: number;
  name: string;
  active: boolean;
  outcome: StatusOutcome;
  closesCall: boolean;
  meaning: StatusMeaning | null;
};

export const CANCELLATION_IDS = "select id from job_statuses where outcome = 'cancelled'";

/** Every job status, the open ones first. */
export async function readStatuses(db: Db): Promise<Status[]> {
  const { id, name, active, outcome, closesCall, meaning } = jobStatuses;
  return db
    .select({ id, name, active, outcome, closesCall, meaning })
    .from(jobStatuses)
    .orderBy(closesCall, id);
}
