import type { ReactElement } from "react";
import type { FieldValues, Path, PathValue } from "react-hook-form";
import { Checkbox } from "@/components/ui/checkbox";
import { FormField } from "./form-field";
import type { FormKit } from "./use-form";

type Props<Values extends FieldValues> = {
  form: FormKit<Values>;
  name: Path<Values>;
  label: string;
  hint?: string;
};

/** A tick box on a line of its own. */
export function CheckField<Values extends FieldValues>(props: Props<Values>): ReactElement {
  return (
    <FormField {...props} className="col-span-full pl-6">
      {({ value, onChange, ...control }) => (
        <Checkbox
          {...control}
          className="absolute top-0.5 left-0"
          checked={value}
          onCheckedChange={(state) => onChange((state === true) as PathValue<Values, Path<Values>>)}
        />
      )}
    </FormField>
  );
}
