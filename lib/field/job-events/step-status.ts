import type { Status } from "@/lib/directory/masters/statuses";
import { givesStatus, PHONE_STEPS, type PhoneStep, type StepDeed } from "./job-event";
import { type Arrival, changedUnseen, statusOf } from "./locked-job";

export const stepMeantBy = (status: Status): PhoneStep | undefined =>
  PHONE_STEPS.find((step) => givesStatus(step, status));

/** The status that he chose, or one that means the same if that has been merged away or disabled since. */
export function statusChosen(statuses: Status[], { step, jobStatusId }: StepDeed): number | undefined {
  const fitting = statuses.filter((status) => givesStatus(step, status));
  const active = fitting.filter((status) => status.active);
  return (active.find(({ id }) => id === jobStatusId) ?? active[0] ?? fitting[0])?.id;
}

const assigned = ({ statuses }: Arrival): Status | undefined =>
  statuses.find(({ meaning, active }) => meaning === "assigned" && active);

/** Setting out again says that the part has come. */
export function statusOnSettingOut(arrival: Arrival): number | undefined {
  const waits = statusOf(arrival)?.meaning === "partPending" && !changedUnseen(arrival, "job_status_id");
  return waits ? assigned(arrival)?.id : undefined;
}

/** Taking a step back gives the call the status that it had before, if it was that step which changed it. */
export function statusTakenBack(arrival: Arrival): number | undefined {
  const { call, statuses, changes, visits } = arrival;
  const change = changes.job_status_id;
  const askedForPart = visits.at(-1)?.state === "needsPart" && statusOf(arrival)?.meaning === "partPending";
  if (!change?.own || !(call.closed || askedForPart)) return undefined;
  const open = statuses.filter(({ closesCall }) => !closesCall);
  return (open.find(({ id }) => String(id) === change.from) ?? assigned(arrival) ?? open[0])?.id;
}
