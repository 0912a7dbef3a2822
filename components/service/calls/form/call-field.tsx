import type { ReactElement, ReactNode } from "react";
import { useController, useFormContext } from "react-hook-form";
import { DayInput } from "@/components/fields/day-input";
import { type ControlProps, Field } from "@/components/fields/field";
import { MoneyInput } from "@/components/fields/money-input";
import { PhoneInput } from "@/components/fields/phone-input";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { fieldInfo, isMasterField } from "@/lib/service/calls/fields";
import { NEVER_IN_FUTURE } from "@/lib/service/calls/rules";
import { LONG_TEXT } from "@/lib/values/text";
import { fieldLabel } from "../view/field-text";
import { currentDay, useFormSetup, useSetField } from "./form-context";
import { type FormField, type FormValues, isRequired } from "./form-values";
import { MasterSelect } from "./master-select";

type CallFieldProps = {
  name: FormField;
  hint?: ReactNode;
  /** A way forward from the field's error, shown only while the error is. */
  remedy?: ReactNode;
  action?: ReactNode;
  onChanged?: (text: string) => void;
};

/** One field of a call, with the label and the kind of control that the catalogue gives it. */
export function CallField({ name, hint, remedy, action, onChanged }: CallFieldProps): ReactElement {
  const setup = useFormSetup();
  const setField = useSetField();
  const { setError } = useFormContext<FormValues>();
  const { field, fieldState } = useController<FormValues>({ name });
  const error = fieldState.error?.message;
  const refuse = (message: string): void => setError(name, { message });

  function onChange(text: string): void {
    setField(name, text);
    onChanged?.(text);
  }

  function renderControl(control: ControlProps): ReactElement {
    const info = fieldInfo(name);
    const props = { ...control, name, value: field.value, ref: field.ref, onChange };
    if (isMasterField(name)) return <MasterSelect {...props} field={name} onRefused={refuse} />;
    if (info.kind === "phone") return <PhoneInput {...props} />;
    if (info.kind === "money") return <MoneyInput {...props} onUnreadable={refuse} />;
    if (info.kind === "day") {
      const today = currentDay(setup);
      const latest = NEVER_IN_FUTURE.some((past) => past === name) ? today : undefined;
      return <DayInput {...props} today={today} latest={latest} onUnreadable={refuse} />;
    }
    const Text = info.kind === "text" && info.maxLength === LONG_TEXT ? Textarea : Input;
    return <Text {...props} onChange={(event) => onChange(event.target.value)} />;
  }

  return (
    <Field
      label={fieldLabel(name, setup.role)}
      required={isRequired(name, setup.call === null)}
      error={error}
      hint={(error && remedy) || hint}
      action={action}
    >
      {renderControl}
    </Field>
  );
}
