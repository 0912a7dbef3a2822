import { type ReactElement, useState } from "react";
import { useController } from "react-hook-form";
import { Combobox } from "@/components/fields/combobox";
import type { FormKit } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import type { Named } from "@/lib/service/coverage/named";
import type { CoverageValues } from "./coverage-values";

type Props = {
  form: FormKit<CoverageValues>;
  name: "productIds" | "brandIds" | "weeklyOff";
  label: string;
  /** What choosing nothing means. */
  none: string;
  options: Named[];
};

const SHOWN = 14;

/** Any number of a list. A long list shows only what is chosen, and is searched for more. */
export function Toggles({ form, name, label, none, options }: Props): ReactElement {
  const { field, fieldState } = useController({ control: form.control, name });
  const chosen = field.value;
  // What is switched off stays in view, so that the focus has somewhere to be.
  const [seen, setSeen] = useState(chosen);
  const offered = options.filter(({ id, active }) => active || seen.includes(id));
  const shown = offered.length > SHOWN ? offered.filter(({ id }) => seen.includes(id)) : offered;

  function toggle(id: number): void {
    // Drops an id whose value a colleague has merged away, since it has no button.
    const others = chosen.filter((each) => each !== id && options.some((option) => option.id === each));
    form.change(name, chosen.includes(id) ? others : [...others, id].sort((a, b) => a - b));
    setSeen([...seen, id]);
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium text-sm">{label}</legend>
      <div className="flex flex-wrap gap-1">
        <Button
          variant="outline"
          size="sm"
          aria-pressed={chosen.length === 0}
          onClick={() => form.change(name, [])}
        >
          {none}
        </Button>
        {shown.map(({ id, name: text }) => (
          <Button
            key={id}
            variant="outline"
            size="sm"
            className="max-w-full font-normal"
            aria-pressed={chosen.includes(id)}
            onClick={() => toggle(id)}
          >
            <span className="truncate">{text}</span>
          </Button>
        ))}
        {shown.length < offered.length && (
          <Combobox
            variant="filter"
            placeholder={`Choose ${label.toLowerCase()}`}
            options={offered.flatMap(({ id, name: text }) =>
              seen.includes(id) ? [] : { value: id, label: text },
            )}
            value={null}
            onChange={(id: number | null) => id && toggle(id)}
          />
        )}
      </div>
      {fieldState.error && (
        <p role="alert" className="mt-1 text-danger text-xs">
          {fieldState.error.message}
        </p>
      )}
    </fieldset>
  );
}
