import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { Field } from "@/components/fields/field";
import { Input } from "@/components/ui/input";
import { FILL_FIELDS, LONGEST_VALUE } from "@/lib/messaging/broadcasts/broadcast";
import { type Variable, variableLabel } from "@/lib/messaging/whatsapp/template";
import { CALL_FIELDS } from "@/lib/service/calls/fields";

export const CALL_SOURCES = FILL_FIELDS.map((field) => ({ value: field, label: CALL_FIELDS[field].label }));

type Fill<Source> = { field: Source | null; text: string };

type VariableFieldProps<Source> = {
  variable: Variable;
  /** What it can be filled with, besides fixed text. */
  sources: { value: Source; label: string }[];
  fill?: Fill<Source>;
  error?: string;
  onChange: (fill: Fill<Source>) => void;
};

export function VariableField<Source extends string>({
  variable,
  sources,
  fill = { field: null, text: "" },
  error,
  onChange,
}: VariableFieldProps<Source>): ReactElement {
  const label = variableLabel(variable);
  return (
    <Field label={label} error={error}>
      {(control) => (
        <div className="grid grid-cols-2 gap-1.5">
          <Combobox<Source | "text">
            aria-label={`Source of ${label}`}
            options={[{ value: "text", label: "Fixed text" }, ...sources]}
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
