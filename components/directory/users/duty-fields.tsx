import { type ReactElement, useId } from "react";
import { useWatch } from "react-hook-form";
import type { FormKit } from "@/components/form/use-form";
import { Checkbox } from "@/components/ui/checkbox";
import { cn } from "@/components/ui/utils";
import { DUTY_LABELS, OFFERED_DUTIES, type UserValues } from "./user-values";

export function DutyFields({
  form,
  className,
}: {
  form: FormKit<UserValues>;
  className?: string;
}): ReactElement {
  const id = useId();
  const values = useWatch({ control: form.control });
  return (
    <fieldset>
      <legend className="mb-1.5">
        <span className="font-medium">Duties</span>{" "}
        <span className="text-muted-foreground">besides adding and editing calls</span>
      </legend>
      <div className={cn("grid gap-x-3 gap-y-2", className)}>
        {OFFERED_DUTIES.map(({ duty, opens }) => (
          <div key={duty} className="flex gap-2">
            <Checkbox
              id={`${id}-${duty}`}
              className="mt-0.5"
              aria-describedby={`${id}-${duty}-opens`}
              checked={values[duty]}
              onCheckedChange={(state) => form.change(duty, state === true)}
            />
            <div>
              <label htmlFor={`${id}-${duty}`} className="block">
                {DUTY_LABELS[duty]}
              </label>
              <p id={`${id}-${duty}-opens`} className="text-muted-foreground text-xs">
                {opens}
              </p>
            </div>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
