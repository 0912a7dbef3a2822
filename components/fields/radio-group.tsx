import { type ReactElement, type ReactNode, useId } from "react";
import { cn } from "@/components/ui/utils";

type RadioGroupProps<Value> = {
  legend: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value | null;
  onChange: (value: Value) => void;
  /** Each option is a box on a line of its own, for those that need a sentence. */
  stacked?: boolean;
  error?: string;
  hint?: ReactNode;
};

const BOX =
  "items-start gap-2.5 rounded-md border border-input p-2.5 has-checked:border-primary has-checked:bg-primary-tint";

/** A few choices, all in sight. The group is one Tab stop, and the arrow keys choose. */
export function RadioGroup<Value extends string>(props: RadioGroupProps<Value>): ReactElement {
  const { legend, options, value, onChange, stacked, error, hint } = props;
  const id = useId();
  return (
    <fieldset aria-describedby={`${id}-notes`} className="min-w-0">
      <legend className="wrap-anywhere mb-1 font-medium text-sm">{legend}</legend>
      <div className={cn("flex", stacked ? "flex-col gap-2" : "flex-wrap gap-x-4")}>
        {options.map((option) => (
          <label
            key={option.value}
            className={cn("flex cursor-pointer", stacked ? BOX : "min-h-11 items-center gap-1.5 md:min-h-8")}
          >
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              data-attention={error ? true : undefined}
              className={cn("size-4 shrink-0 accent-primary", stacked && "mt-0.5")}
            />
            <span className="wrap-anywhere">{option.label}</span>
          </label>
        ))}
      </div>
      <div id={`${id}-notes`} className="text-xs *:mt-1">
        {error && (
          <p role="alert" className="text-danger">
            {error}
          </p>
        )}
        {hint && <p className="text-muted-foreground">{hint}</p>}
      </div>
    </fieldset>
  );
}
