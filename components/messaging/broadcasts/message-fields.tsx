import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { Field } from "@/components/fields/field";
import { Input } from "@/components/ui/input";
import {
  type EndingAudience,
  type Fill,
  fillLabel,
  fillsFor,
  LONGEST_VALUE,
} from "@/lib/messaging/broadcasts/broadcast";
import { type Variable, variableLabel } from "@/lib/messaging/whatsapp/template";

type VariableFieldProps = {
  variable: Variable;
  audience?: EndingAudience;
  fill?: Fill;
  error?: string;
  onChange: (fill: Fill) => void;
};

export function VariableField({
  variable,
  audience,
  fill = { field: null, text: "" },
  error,
  onChange,
}: VariableFieldProps): ReactElement {
  const label = variableLabel(variable);
  const offered = fillsFor(audience);
  // A field chosen for another audience stays in view, since it still decides what is sent.
  const stray = fill.field && !offered.includes(fill.field) ? [fill.field] : [];
  const sources = [
    { value: "text" as const, label: "Fixed text" },
    ...[...offered, ...stray].map((field) => ({ value: field, label: fillLabel(field) })),
  ];
  return (
    <Field
      label={label}
      error={error}
      hint={stray.length > 0 ? "These numbers have no such field. Choose another." : undefined}
    >
      {(control) => (
        <div className="grid grid-cols-2 gap-1.5">
          <Combobox
            aria-label={`Source of ${label}`}
            options={sources}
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
