import { describeRange } from "@/components/fields/date-range-picker";
import type { Chip } from "@/components/table/filter-chips";
import { countOf } from "@/lib/values/text";
import {
  DROPDOWN_FILTERS,
  LINKED_CHOICES,
  LINKED_RANGES,
  LINKED_TOGGLES,
  listsAll,
  QUICK_FILTERS,
  RANGE_FILTERS,
} from "./filter-labels";
import { useCallList } from "./list-context";
import type { ListState } from "./list-params";
import { describeSort } from "./sort-labels";

const describePasted = (count: number): string => countOf(count, "pasted number");

function describeSearch(search: string): string {
  const lines = search.split("\n").length;
  return lines > 1 ? describePasted(lines) : `Search: ${search}`;
}

export function useFilterChips(): Chip[] {
  const { filter, state, setFilter, choices, desk } = useCallList();
  const chips: Chip[] = [];
  function add(label: string, ...keys: (keyof ListState)[]): void {
    chips.push({ label, remove: () => setFilter(Object.fromEntries(keys.map((key) => [key, null]))) });
  }

  if (filter.search) add(describeSearch(filter.search), "search");
  if (filter.pasted) add(describePasted(Number.parseInt(filter.pasted, 10) || 0), "pasted");
  if (filter.pincode) add(`Pincode: ${filter.pincode}`, "pincode");
  if (filter.route) add(`Route: ${filter.route}`, "route");
  for (const { key, label } of [...QUICK_FILTERS, ...LINKED_TOGGLES]) if (filter[key]) add(label, key);
  for (const { from, to, label } of [...RANGE_FILTERS, ...LINKED_RANGES]) {
    if (filter[from] || filter[to]) add(`${label}: ${describeRange(filter[from], filter[to])}`, from, to);
  }
  for (const { key, label, choices: kind } of [...DROPDOWN_FILTERS, ...LINKED_CHOICES]) {
    if (!filter[key]) continue;
    const mine = key === "teamLeaderId" && desk.role === "teamLeader" && filter[key] === desk.id;
    const name =
      choices[kind].find(({ id }) => id === filter[key])?.name ??
      (listsAll(kind, desk) ? "deleted" : "unknown");
    add(mine ? "Mine" : `${label}: ${name}`, key);
  }
  if (state.sort) add(`Sort: ${describeSort(state.sort)}`, "sort");
  return chips;
}
