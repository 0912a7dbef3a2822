import type { ReactElement, ReactNode } from "react";
import { DayInput } from "@/components/fields/day-input";
import { InstantInput } from "@/components/fields/instant-input";
import { MoneyInput } from "@/components/fields/money-input";
import { PhoneInput } from "@/components/fields/phone-input";
import { type BoundControl, FormField } from "@/components/form/form-field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { fieldInfo, isMasterField } from "@/lib/service/calls/fields";
import { NEVER_IN_FUTURE } from "@/lib/service/calls/rules";
import { LONG_TEXT } from "@/lib/values/text";
import { currentDay } from "../current-day";
import { fieldLabel } from "../view/field-text";
import { useCallForm, useFormSetup } from "./form-context";
import { isRequired, type FormField as Name } from "./form-values";
import { MasterSelect } from "./master-select";

type CallFieldProps = {
  name: Name;
  hint?: ReactNode;
  remedy?: ReactNode;
  action?: ReactNode;
  onChanged?: (text: string) => void;
};

/** One field of a call, with the label and the kind of control that the catalogue gives it. */
export function CallField({ name, hint, remedy, action, onChanged }: CallFieldProps): ReactElement {
  const setup = useFormSetup();
  const form = useCallForm();

  function renderControl(control: BoundControl<string>, refuse: (message: string) => void): ReactElement {
    function onChange(text: string): void {
      control.onChange(text);
      onChanged?.(text);
    }
    const info = fieldInfo(name);
    const props = { ...control, onChange };
    if (isMasterField(name)) return <MasterSelect {...props} field={name} onRefused={refuse} />;
    if (info.kind === "phone") return <PhoneInput {...props} />;
    if (info.kind === "money") return <MoneyInput {...props} onUnreadable={refuse} />;
    if (info.kind === "day") {
      const today = currentDay(setup);
      const latest = NEVER_IN_FUTURE.some((past) => past === name) ? today : undefined;
      return <DayInput {...props} today={today} latest={latest} onUnreadable={refuse} />;
    }
    if (info.kind === "instant") {
      const clock = { today: currentDay(setup), timeZone: setup.timeZone };
      return <InstantInput {...props} {...clock} timeLabel="Due time" onUnreadable={refuse} />;
    }
    const Text = info.kind === "text" && info.maxLength === LONG_TEXT ? Textarea : Input;
    const inputMode = info.kind === "pincode" ? "numeric" : undefined;
    return <Text {...props} inputMode={inputMode} onChange={(event) => onChange(event.target.value)} />;
  }

  return (
    <FormField
      form={form}
      name={name}
      label={fieldLabel(name, setup.role)}
      required={isRequired(name, setup.call === null)}
      hint={hint}
      remedy={remedy}
      action={action}
    >
      {renderControl}
    </FormField>
  );
}
