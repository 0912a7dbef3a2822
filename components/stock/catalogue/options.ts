import type { ComboboxOption } from "@/components/fields/combobox-options";
import type { Choice } from "@/lib/directory/masters/call-choices";
import { OWNER_LABELS, OWNERS } from "@/lib/stock/catalogue/part";

export const OWNER_OPTIONS = OWNERS.map((value) => ({ value, label: OWNER_LABELS[value] }));

export function optionsOf(choices: Choice[]): ComboboxOption<number>[] {
  return choices.map(({ id, name, active }) => ({
    value: id,
    label: name,
    hint: active ? undefined : "Disabled",
  }));
}
