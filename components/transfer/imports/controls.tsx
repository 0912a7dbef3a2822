import { type ReactElement, type ReactNode, useId } from "react";
import { Combobox } from "@/components/fields/combobox";
import { Checkbox } from "@/components/ui/checkbox";
import { ACTUAL_HOLDS, ACTUAL_HOLDS_NAMES } from "@/lib/transfer/imports/choices";

type PickerProps<Value> = {
  label: string;
  options: { value: Value; label: string }[];
  value: Value | null;
  onChange: (value: Value) => void;
  onCreate?: (name: string) => void;
};

export function Picker<Value extends string>({
  label,
  onChange,
  ...select
}: PickerProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-center gap-2 md:grid-cols-[auto_15rem] md:justify-start">
      <label htmlFor={id} className="wrap-anywhere text-muted-foreground">
        {label}
      </label>
      <Combobox id={id} {...select} onChange={(value) => value && onChange(value)} />
    </div>
  );
}

export function Tick({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}): ReactElement {
  const id = useId();
  return (
    <div className="flex min-h-11 items-center gap-2 md:min-h-7">
      <Checkbox id={id} checked={checked} onCheckedChange={(state) => onChange(state === true)} />
      <label htmlFor={id} className="wrap-anywhere">
        {children}
      </label>
    </div>
  );
}

export const KNOWN_CALLS = [
  { value: "skip", label: "Skip them" },
  { value: "update", label: "Update them" },
];

export const ACTUAL_OPTIONS = ACTUAL_HOLDS.map((value) => ({ value, label: ACTUAL_HOLDS_NAMES[value] }));

export const DATE_ORDERS = [
  { value: "dayFirst" as const, label: "Day first (03/04 is 3 April)" },
  { value: "monthFirst" as const, label: "Month first (03/04 is 4 March)" },
];
