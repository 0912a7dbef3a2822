// Safe in the browser.

import { givesStatus, type PhoneStep } from "@/lib/field/job-events/job-event";
import { STATE_LABELS } from "@/lib/service/visits/visit";
import { dayIn } from "@/lib/values/day";
import type { Job, JobList, JobStatus } from "./job";

export const STEP_BUTTONS: Record<PhoneStep, string> = {
  planned: "Take back",
  onTheWay: "On my way",
  reached: "Reached",
  done: "Finished",
  notHome: "Not home",
  comeAgain: "Come again",
  needsPart: "Needs a part",
  refused: "Refused",
  cancelled: "Cancel job",
};

/** The visit still ended in Needs a part when the part has come, but that is no longer how the job stands. */
export function stateLabel({ visit: { state, ownStepAt }, lines = [] }: Job): string {
  const has = (...states: string[]): boolean => lines.some((line) => states.includes(line.state));
  if (state !== "needsPart" || ownStepAt || has("requested", "ordered")) return STATE_LABELS[state];
  if (has("received")) return "Part in the store";
  return lines.some((line) => line.state === "issued" && line.isHis) ? "Part with you" : STATE_LABELS[state];
}

/** The statuses that a step can give, of those that are on for engineers. */
export function statusesFor({ statuses }: JobList, step: PhoneStep): JobStatus[] {
  return statuses.filter((status) => givesStatus(step, status));
}

const isCentresOwn = ({ outcome, meaning }: JobStatus): boolean => outcome === "open" && !meaning;

/** Whether the job is in one of the centre's own open statuses, for which there is no step. */
export const hasOwnStatus = ({ statuses }: JobList, job: Job): boolean =>
  statuses.some((status) => status.id === job.jobStatusId && isCentresOwn(status));

/** Those statuses, and the way back from one. */
export function otherStatuses(list: JobList, job: Job): JobStatus[] {
  const isOffered = (status: JobStatus): boolean =>
    isCentresOwn(status) || (status.meaning === "assigned" && hasOwnStatus(list, job));
  return list.statuses.filter((status) => !job.closed && status.id !== job.jobStatusId && isOffered(status));
}

/** The usual next step comes first. One that he forgot to tap never stands in the way of a later one. */
export function stepsOffered(list: JobList, { closed, visit: { state } }: Job): PhoneStep[] {
  if (closed) return [];
  const going: PhoneStep[] =
    state === "reached" ? [] : state === "onTheWay" ? ["reached"] : ["onTheWay", "reached"];
  const ends: PhoneStep[] = ["done", "notHome", "comeAgain", "needsPart", "refused", "cancelled"];
  const closes = (step: PhoneStep): boolean => step === "done" || step === "cancelled";
  return [...going, ...ends.filter((step) => !closes(step) || statusesFor(list, step).length > 0)];
}

/** His own step, on the day that he took it. */
export function mayTakeBack({ timeZone, today }: JobList, { visit: { state, ownStepAt } }: Job): boolean {
  const isStep = state !== "planned" && state !== "moved";
  return isStep && ownStepAt !== null && dayIn(timeZone, new Date(ownStepAt)) === today;
}
