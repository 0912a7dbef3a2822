import type { Choice } from "@/lib/directory/masters/call-choices";
import type { ComboboxOption } from "./combobox-options";

export function optionsOf(choices: Choice[]): ComboboxOption<number>[] {
  return choices.map(({ id, name, active }) => ({
    value: id,
    label: name,
    hint: active ? undefined : "Disabled",
  }));
}
