// Safe in the browser.

import { addDays, type Day, daysBetween } from "@/lib/values/day";
import { namedRanges } from "@/lib/values/day-range";

/**
 * `query` is the list's address after the question mark, except that a day may move with the calendar:
 * `visitTo=today`, `callFrom=today-6`, or one of the date picker's names, as in `gdFrom=This Month`.
 */
export type ListView = { id: number; name: string; query: string };

export const VIEW_NAME_LENGTH = 60;

/** The value of both `…From` and `…To` in a range that moves. Either end may be open. */
export type MovingRange = { from: string | null; to: string | null };

/** The range as seen from today, so that it can be seen from another day. */
export function movingRange(from: Day | null, to: Day | null, today: Day): MovingRange {
  const [name] = Object.entries(namedRanges(today)).find(([, is]) => is.from === from && is.to === to) ?? [];
  if (name) return { from: name, to: name };
  const counted = (day: Day | null): string | null => {
    if (day === null) return null;
    const days = daysBetween(today, day);
    return `today${days > 0 ? "+" : ""}${days || ""}`;
  };
  return { from: counted(from), to: counted(to) };
}

/** The address that a view stands for on this day. */
export function addressOn(today: Day, query: string): URLSearchParams {
  const named = new Map(Object.entries(namedRanges(today)));
  const address = new URLSearchParams(query);
  for (const [key, value] of [...address]) {
    const end = /(From|To)$/.exec(key)?.[1];
    if (!end) continue;
    const counted = /^today([+-]\d{1,6})?$/.exec(value);
    const day = counted
      ? addDays(today, Number(counted[1] ?? 0))
      : named.get(value)?.[end === "From" ? "from" : "to"];
    if (day) address.set(key, day);
  }
  return address;
}
