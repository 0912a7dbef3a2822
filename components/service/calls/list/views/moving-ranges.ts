import { type MovingRange, movingRange } from "@/lib/service/list-views/view-query";
import { type Day, daysBetween } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { LINKED_RANGES, RANGE_FILTERS } from "../filter-labels";
import type { ListFilter } from "../list-params";

export type RangeInUse = {
  label: string;
  keys: { from: string; to: string };
  moving: MovingRange;
  /** What it would mean if it moved, such as "6 days ago to today". */
  meaning: string;
  /** One that has a name or ends near today was most likely meant to move. */
  likely: boolean;
};

function nameDay(day: Day, today: Day): string {
  const days = daysBetween(today, day);
  const near = ["yesterday", "today", "tomorrow"][days + 1];
  return near ?? `${countOf(Math.abs(days), "day")} ${days < 0 ? "ago" : "ahead"}`;
}

function describe(from: Day | null, to: Day | null, today: Day): string {
  const [first, last] = [from, to].map((day) => day && nameDay(day, today));
  if (first && last) return first === last ? first : `${first} to ${last}`;
  return first ? `from ${first}` : `until ${last}`;
}

export function rangesInUse(filter: ListFilter, today: Day): RangeInUse[] {
  return [...RANGE_FILTERS, ...LINKED_RANGES].flatMap(({ label, ...keys }) => {
    const [from, to] = [filter[keys.from], filter[keys.to]];
    if (!from && !to) return [];
    const moving = movingRange(from, to, today);
    const name = moving.from?.startsWith("today") ? null : moving.from?.toLowerCase();
    const endsNear = [from, to].some((day) => day && Math.abs(daysBetween(today, day)) <= 1);
    return {
      label,
      keys,
      moving,
      meaning: name ?? describe(from, to, today),
      likely: Boolean(name) || endsNear,
    };
  });
}

export function withMoving(query: string, ranges: RangeInUse[]): string {
  const address = new URLSearchParams(query);
  for (const { keys, moving } of ranges) {
    if (moving.from) address.set(keys.from, moving.from);
    if (moving.to) address.set(keys.to, moving.to);
  }
  return address.toString();
}
