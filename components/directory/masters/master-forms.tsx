"use client";

import { Check, X } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { NewPasswordField } from "@/components/directory/accounts/new-password-field";
import { Field } from "@/components/fields/field";
import { PhoneInput } from "@/components/fields/phone-input";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { cn } from "@/components/ui/utils";
import type { Master, MasterKind } from "@/lib/directory/masters/master";
import { type MasterForm, useMasterForm } from "./use-master-form";
import { WORDING } from "./wording";

const BUSY = "Uploading...";

type CreateFormProps = { kind: MasterKind; onCreated: (master: Master) => void };

export function CreateForm({ kind, onCreated }: CreateFormProps): ReactElement {
  const form = useMasterForm(kind, undefined, onCreated);
  const isEngineer = kind === "engineer";
  return (
    <form
      {...form.formProps}
      aria-label={`Add ${WORDING[kind].noun}`}
      className={cn(
        "grid gap-3 rounded-md border bg-card p-3",
        isEngineer ? "md:grid-cols-2" : "grid-cols-[1fr_auto]",
      )}
    >
      <Fields kind={kind} form={form} />
      <Button
        type="submit"
        disabled={form.busy}
        className={cn("min-w-28 md:justify-self-start", !isEngineer && "mt-6")}
      >
        {form.busy ? BUSY : "Submit"}
      </Button>
      <FormError form={form} />
    </form>
  );
}

type EditFormProps = { kind: MasterKind; master: Master; onClose: () => void };

/** Takes the place of a row. Enter saves and Escape cancels. */
export function EditForm({ kind, master, onClose }: EditFormProps): ReactElement {
  const form = useMasterForm(kind, master, onClose);
  const { ref } = form.formProps;
  const isEngineer = kind === "engineer";
  useEffect(() => ref.current?.querySelector("input")?.focus(), [ref]);
  return (
    <form
      {...form.formProps}
      aria-label={`Edit ${master.name}`}
      onKeyDown={(event) => event.key === "Escape" && !form.busy && onClose()}
      className={cn(
        "grid gap-x-3",
        isEngineer
          ? "gap-y-3 md:grid-cols-2 md:py-3"
          : "grid-cols-[1fr_auto] md:py-0.5 [&_div:has(>label)]:sr-only",
      )}
    >
      <Fields kind={kind} form={form} editing />
      <div className={cn("flex justify-end gap-1 md:pt-0.5", isEngineer && "col-span-full")}>
        <Button type="submit" variant="outline" size="sm" disabled={form.busy}>
          <Check />
          {form.busy ? BUSY : "Save"}
        </Button>
        <IconAction label="Cancel" icon={X} disabled={form.busy} onClick={onClose} />
      </div>
      <FormError form={form} />
    </form>
  );
}

type FieldsProps = { kind: MasterKind; form: MasterForm; editing?: boolean };

function Fields({ kind, form: { values, errors, set }, editing }: FieldsProps): ReactElement {
  const textField = (field: "name" | "city", label: string): ReactElement => (
    <Field label={label} required={field === "name"} error={errors[field]}>
      {(control) => (
        <Input
          {...control}
          autoComplete="off"
          placeholder={label}
          value={values[field]}
          onChange={(event) => set(field)(event.target.value)}
        />
      )}
    </Field>
  );
  const name = textField("name", WORDING[kind].field);
  if (kind !== "engineer") return name;
  return (
    <>
      {name}
      <Field label="Engineer Mobile Number" required error={errors.phone}>
        {(control) => (
          <PhoneInput
            {...control}
            autoComplete="off"
            placeholder="10 digits"
            value={values.phone}
            onChange={set("phone")}
          />
        )}
      </Field>
      {textField("city", "Engineer City")}
      <NewPasswordField
        value={values.password}
        onChange={set("password")}
        name={values.name}
        phone={values.phone}
        error={errors.password}
        optional={editing}
      />
    </>
  );
}

function FormError({ form }: { form: MasterForm }): ReactElement | null {
  if (!form.errors.form) return null;
  return (
    <p role="alert" className="col-span-full text-danger">
      {form.errors.form}
    </p>
  );
}
