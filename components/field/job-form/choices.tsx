import { type ReactElement, useId } from "react";
import { CHOICE } from "@/components/field/phone-ui/styles";

type Props<Value> = {
  legend: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
};

export function Choices<Value>({ legend, options, value, onChange }: Props<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-semibold">{legend}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option) => (
          <label key={option.label} className={`${CHOICE} grow justify-center gap-1.5 px-2`}>
            <input
              type="radio"
              name={name}
              className="size-4 shrink-0 accent-primary-strong"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
