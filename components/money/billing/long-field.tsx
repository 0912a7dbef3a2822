import type { ReactElement } from "react";
import { FormField } from "@/components/form/form-field";
import { Textarea } from "@/components/ui/textarea";
import type { SetUpForm } from "./set-up-values";

type Props = {
  form: SetUpForm;
  name: "address" | "bank" | "terms";
  label: string;
  hint?: string;
  required?: boolean;
};

export function LongField(props: Props): ReactElement {
  return (
    <FormField {...props} className="col-span-full">
      {({ onChange, ...control }) => (
        <Textarea
          {...control}
          className="min-h-16 md:min-h-13"
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </FormField>
  );
}
