export const OUTCOMES = ["open", "finished", "cancelled"] as const;

/** What a job status says of a call. A cancelled call is closed, but no job was finished. */
export type StatusOutcome = (typeof OUTCOMES)[number];

const OUTCOME_TITLES: Record<StatusOutcome, string> = {
  open: "Open",
  finished: "Finished",
  cancelled: "Cancelled",
};

export const OUTCOME_OPTIONS = OUTCOMES.map((value) => ({ value, label: OUTCOME_TITLES[value] }));

/** The statuses that have behaviour, whatever they are called. */
export type StatusMeaning = "open" | "assigned" | "partPending";

function closesByDefault(statusName: string): boolean {
  return /^(closed?|completed|cancel|cancell?ed)$/i.test(statusName);
}

/** The first guess for a status of which only the name is known, and perhaps whether it closes the call. */
export function outcomeByName(statusName: string, closes = closesByDefault(statusName)): StatusOutcome {
  if (!closes) return "open";
  return /cancel/i.test(statusName) ? "cancelled" : "finished";
}

export function outcomeColumns(outcome: StatusOutcome): { outcome: StatusOutcome; closesCall: boolean } {
  return { outcome, closesCall: outcome !== "open" };
}
