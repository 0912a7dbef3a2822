import { formatInstant } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import type { Phone, Queued } from "./phone-store";
import type { Hitch } from "./request";
import { isDue } from "./send-facts";

/** Such as "work on 2 jobs and 1 photo". */
export function describeWork(events: Queued[]): string {
  const photos = events.filter(({ deed }) => deed.kind === "photo").length;
  const { size: jobs } = new Set(events.flatMap(({ deed, callId }) => (deed.kind === "photo" ? [] : callId)));
  return [jobs > 0 && `work on ${countOf(jobs, "job")}`, photos > 0 && countOf(photos, "photo")]
    .filter(Boolean)
    .join(" and ");
}

function describeHitch({ cause, message }: Hitch, isOnline: boolean): string {
  if (cause === "storage") return "This phone's storage is full or blocked.";
  if (cause === "session") return "You are signed out.";
  if (cause === "server")
    return `The office's server has a problem${message ? `: ${message.replace(/\. .*|\.$/, "")}` : ""}.`;
  // A phone that believes itself online cannot tell a dead line from a dead server.
  return isOnline ? "No answer from the office's server." : "No signal.";
}

/** The one line that says what is waiting and why. */
export function queueLine(
  { list, queue }: Phone,
  hitch: Hitch | null,
  isOnline: boolean,
): { text: string; isWell: boolean } {
  const due = queue.filter(isDue);
  const setback = due.find((event) => event.setback)?.setback;
  const trouble = hitch ?? (setback ? ({ cause: "server", message: setback } as const) : null);
  const why = trouble && describeHitch(trouble, isOnline);
  const refused = queue.filter((event) => event.refused);
  if (due.length > 0 && why)
    return { text: `${why} Waiting to go by itself: ${describeWork(due)}.`, isWell: false };
  if (due.length > 0) return { text: `Sending ${describeWork(due)}…`, isWell: true };
  if (refused.length > 0)
    return { text: `The office's server refused ${describeWork(refused)}.`, isWell: false };
  if (!why) return { text: list ? "All saved work has been sent." : "Asking for your jobs…", isWell: true };
  return {
    text: list ? `${why} Showing your jobs as of ${formatInstant(list.loadedAt, list.timeZone)}.` : why,
    isWell: false,
  };
}
