import type { ReactElement } from "react";
import { Field, type FieldProps } from "@/components/fields/field";
import { formatSlot, USUAL_SLOTS } from "@/lib/service/visits/visit";

type Option = { id: number | string; name: string };

export const SLOT_OPTIONS: Option[] = USUAL_SLOTS.map((slot) => ({ id: slot, name: formatSlot(slot) }));

type Props = Omit<FieldProps, "children"> & {
  name: string;
  none: string;
  options: Option[];
  chosen?: string | null;
};

/** The browser's own list, which a public page gets for no weight. */
export function ChoiceField({ name, none, options, chosen, ...field }: Props): ReactElement {
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} name={name} defaultValue={chosen ?? ""} className="control h-11 md:h-8">
          <option value="">{none}</option>
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
