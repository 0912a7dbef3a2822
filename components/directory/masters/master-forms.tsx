"use client";

import { Check, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, startTransition, useEffect, useState } from "react";
import { toast } from "sonner";
import { NewPasswordField } from "@/components/directory/accounts/new-password-field";
import { offerPassword } from "@/components/directory/accounts/offer-password";
import { PhoneInput } from "@/components/fields/phone-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { textThat } from "@/components/form/rules";
import { type FormKit, type Rules, useForm } from "@/components/form/use-form";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";
import {
  doneMessage,
  ENGINEER_PHONE_MESSAGE,
  type Master,
  type MasterKind,
} from "@/lib/directory/masters/master";
import { createMasterAction, updateMasterAction } from "./actions";
import { createFailure, WORDING } from "./wording";

const BUSY = "Uploading...";

type Values = Record<"name" | "phone" | "city" | "password", string>;

function valuesOf(master?: Master): Values {
  return { name: master?.name ?? "", phone: master?.phone ?? "", city: master?.city ?? "", password: "" };
}

function rulesFor(kind: MasterKind): Rules<Values> {
  return kind === "engineer"
    ? { phone: textThat(({ length }) => length === 10, ENGINEER_PHONE_MESSAGE) }
    : {};
}

type CreateFormProps = { kind: MasterKind; onCreated: (master: Master) => void };

export function CreateForm({ kind, onCreated }: CreateFormProps): ReactElement {
  const form = useForm({
    defaultValues: valuesOf(),
    rules: () => rulesFor(kind),
    save: (values, key) => createMasterAction({ kind, ...values }, key),
    onSaved(master, values): void {
      toast.success(doneMessage(kind, "Created"));
      offerPassword(values);
      form.setFocus("name");
      form.reset();
      onCreated(master);
    },
  });
  const isEngineer = kind === "engineer";
  return (
    <Form
      form={form}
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
        {form.sending ? BUSY : "Submit"}
      </Button>
      <FormFailure form={form} word={(cause) => createFailure(kind, cause)} />
    </Form>
  );
}

type EditFormProps = { kind: MasterKind; master: Master; onClose: () => void };

/** Takes the place of a row. Enter saves and Escape cancels. */
export function EditForm({ kind, master, onClose }: EditFormProps): ReactElement {
  const router = useRouter();
  const [loaded] = useState(valuesOf(master));
  const form = useForm({
    defaultValues: loaded,
    rules: () => rulesFor(kind),
    leaves: true,
    save: (_values, _key, changes) => updateMasterAction({ kind, id: master.id, ...changes }),
    onSaved(_master, values): void {
      toast.success(doneMessage(kind, "Updated"));
      offerPassword(values);
      // Together, so that the row never shows its old name again.
      startTransition(() => {
        router.refresh();
        onClose();
      });
    },
  });
  const { ref } = form.formProps;
  const isEngineer = kind === "engineer";
  useEffect(() => ref.current?.querySelector("input")?.focus(), [ref]);
  return (
    <Form
      form={form}
      aria-label={`Edit ${master.name}`}
      onKeyDown={(event) => event.key === "Escape" && !form.sending && onClose()}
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
          {form.sending ? BUSY : "Save"}
        </Button>
        <IconAction label="Cancel" icon={X} disabled={form.sending} onClick={onClose} />
      </div>
      <FormFailure form={form} />
    </Form>
  );
}

type FieldsProps = { kind: MasterKind; form: FormKit<Values>; editing?: boolean };

function Fields({ kind, form, editing }: FieldsProps): ReactElement {
  const label = WORDING[kind].field;
  const name = <TextField form={form} name="name" label={label} placeholder={label} required />;
  if (kind !== "engineer") return name;
  return (
    <>
      {name}
      <FormField form={form} name="phone" label="Engineer Mobile Number" required>
        {(control) => <PhoneInput {...control} autoComplete="off" placeholder="10 digits" />}
      </FormField>
      <TextField form={form} name="city" label="Engineer City" placeholder="Engineer City" />
      <NewPasswordField optional={editing} />
    </>
  );
}
