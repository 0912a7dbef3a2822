import type { ComboboxOption } from "@/components/fields/combobox-options";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { ScopeKind } from "@/lib/money/rates/rate";

/** The order on screens, where most rates name a brand and few an engineer. */
export const SHOWN_KINDS: ScopeKind[] = ["brand", "product", "serviceType", "warranty", "engineer"];

export function optionsOf(choices: Choice[]): ComboboxOption<number>[] {
  return choices.map(({ id, name, active }) => ({
    value: id,
    label: name,
    hint: active ? undefined : "Disabled",
  }));
}
