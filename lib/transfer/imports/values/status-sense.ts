import type { StatusOutcome } from "@/lib/directory/masters/outcome";

export type StatusSense = StatusOutcome | "partPending";

/** Only the whole job can end a call: "Appointment Done" and "Part Order Cancelled" end one step of it. */
const JOB =
  "((call|job|repair|complaint|work|service|ticket|case|order|request|sr|installation|demo|technically|customer) )?";

/** The first that fits counts. A wrong closing does most harm, so those patterns hold from the first word. */
const SENSES: [RegExp, StatusSense | null][] = [
  [/\b(parts?|spares?)\b.*\b(pending|await\w*|ordered|required|not available)\b|\bpna\b/, "partPending"],
  [/\b(pending|await\w*|waiting)\b.*\b(parts?|spares?)\b/, "partPending"],
  [new RegExp(`^${JOB}(cancel$|cancell?ed\\b|closed (as )?cancell?ed\\b)`), "cancelled"],
  [
    /\b(not|partial\w*|partly|temporar\w*|without|door|house|shop|premises|approval|hold|estimate|payment pending)\b/,
    null,
  ],
  [/\b(pending|await\w*|re ?open\w*)\b/, "open"],
  [
    new RegExp(`^${JOB}((close|complete|done|finished|repaired)$|(closed|completed|resolved)\\b)`),
    "finished",
  ],
  [/\b(clos|complet|cancel|done|resol)/, null],
  [
    /\b(open|new|received|accepted|registered|logged|booked|created|(un)?(assigned|allocated)|allotted|released|scheduled|wip|in progress|in process)\b/,
    "open",
  ],
];

/** What a portal's status says of a call, or null where only the centre can tell. */
export function statusSense(status: string): StatusSense | null {
  const words = (status.toLowerCase().match(/\p{L}+/gu) ?? []).join(" ");
  return SENSES.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}
