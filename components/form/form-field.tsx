import type { ComponentProps, ComponentType, ReactElement, ReactNode, RefCallback } from "react";
import {
  type FieldValues,
  get,
  type Path,
  type PathValue,
  useController,
  useFormState,
} from "react-hook-form";
import { type ControlProps, Field, type FieldProps } from "@/components/fields/field";
import { Input } from "@/components/ui/input";
import type { FormKit } from "./use-form";

type Named<Values extends FieldValues, Name> = Omit<FieldProps, "children" | "error"> & {
  form: FormKit<Values>;
  /** A field's name, or its path inside a list, such as `lines.2.price`. */
  name: Name;
};

export type BoundControl<Value> = ControlProps & {
  name: string;
  ref: RefCallback<HTMLElement>;
  value: Value;
  onChange: (value: Value) => void;
};

type FormFieldProps<Values extends FieldValues, Name extends Path<Values>> = Named<Values, Name> & {
  /** A way forward from the field's error, shown in place of the hint while the error is. */
  remedy?: ReactNode;
  /** `refuse` shows an error at once, for a control that finds one itself. */
  children: (control: BoundControl<PathValue<Values, Name>>, refuse: (message: string) => void) => ReactNode;
};

/** `<FormField form={form} name="phone" label="Phone">{(control) => <PhoneInput {...control} />}</FormField>` */
export function FormField<Values extends FieldValues, Name extends Path<Values>>({
  form,
  name,
  hint,
  remedy,
  children,
  ...frame
}: FormFieldProps<Values, Name>): ReactElement {
  const { field, fieldState } = useController({ control: form.control, name });
  const { ref, value } = field;
  return (
    <Field {...frame} hint={(fieldState.error && remedy) || hint} error={fieldState.error?.message}>
      {(control) =>
        children({ ...control, name, ref, value, onChange: (next) => form.change(name, next) }, (message) =>
          form.setError(name, { message }),
        )
      }
    </Field>
  );
}

type TextFieldProps<Values extends FieldValues> = Named<Values, Path<Values>> &
  Omit<ComponentProps<"input">, "form" | "name"> & { as?: ComponentType<ComponentProps<"input">> };

/** A plain input. It is uncontrolled, so that what a password manager fills in before the script loads is kept. */
export function TextField<Values extends FieldValues>(props: TextFieldProps<Values>): ReactElement {
  const { form, name, label, required, hint, action, className, as: Control = Input, ...input } = props;
  const state = useFormState({ control: form.control, name });
  const { error } = form.getFieldState(name, state);
  return (
    <Field {...{ label, required, hint, action, className }} error={error?.message}>
      {(control) => (
        <Control
          autoComplete="off"
          defaultValue={get(state.defaultValues, name)}
          {...input}
          {...control}
          {...form.register(name, { onChange: () => form.clearErrors(name) })}
        />
      )}
    </Field>
  );
}
