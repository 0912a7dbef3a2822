import { addDays, type Day, formatMonth } from "@/lib/values/day";
import type { ComboboxOption } from "./combobox-options";

const MONTHS_OFFERED = 72;

/** 2026-04, 04/2026 and 4/2026. */
function typedForms(month: string): string[] {
  const [year, number] = month.split("-");
  return [month, `${number}/${year}`, `${Number(number)}/${year}`];
}

export function monthOptions(today: Day, chosen: string): ComboboxOption<string>[] {
  const months = new Set([chosen]);
  for (let day = today; months.size < MONTHS_OFFERED; day = addDays(`${day.slice(0, 7)}-01`, -1)) {
    months.add(day.slice(0, 7));
  }
  return [...months]
    .sort()
    .reverse()
    .map((value) => ({
      value,
      label: formatMonth(value),
      aliases: typedForms(value),
    }));
}
