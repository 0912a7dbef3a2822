import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { Field } from "@/components/fields/field";
import { Input } from "@/components/ui/input";
import { FILL_FIELDS, type Fill, LONGEST_VALUE } from "@/lib/messaging/broadcasts/broadcast";
import { type Variable, variableLabel } from "@/lib/messaging/whatsapp/template";
import { CALL_FIELDS } from "@/lib/service/calls/fields";

const SOURCES = [
  { value: "text" as const, label: "Fixed text" },
  ...FILL_FIELDS.map((field) => ({ value: field, label: CALL_FIELDS[field].label })),
];

type VariableFieldProps = { variable: Variable; fill?: Fill; error?: string; onChange: (fill: Fill) => void };

export function VariableField({
  variable,
  fill = { field: null, text: "" },
  error,
  onChange,
}: VariableFieldProps): ReactElement {
  const label = variableLabel(variable);
  return (
    <Field label={label} error={error}>
      {(control) => (
        <div className="grid grid-cols-2 gap-1.5">
          <Combobox
            aria-label={`Source of ${label}`}
            options={SOURCES}
            value={fill.field ?? "text"}
            onChange={(source) => onChange({ ...fill, field: source === "text" ? null : source })}
          />
          <Input
            {...control}
            maxLength={LONGEST_VALUE}
            placeholder={fill.field ? "If empty, use…" : undefined}
            value={fill.text}
            onChange={(event) => onChange({ ...fill, text: event.target.value })}
          />
        </div>
      )}
    </Field>
  );
}

const KINDS = [
  { value: "service", label: "Service message" },
  { value: "marketing", label: "Marketing" },
];

type KindFieldProps = { marketing: boolean | null; note?: string; onChange: (marketing: boolean) => void };

export function KindField({ marketing, note = "", onChange }: KindFieldProps): ReactElement {
  return (
    <Field label="Kind of message" hint={`Marketing goes only to those who agreed to offers. ${note}`}>
      {(control) => (
        <Combobox
          {...control}
          options={KINDS}
          value={marketing === null ? null : marketing ? "marketing" : "service"}
          onChange={(kind) => onChange(kind !== "service")}
        />
      )}
    </Field>
  );
}
