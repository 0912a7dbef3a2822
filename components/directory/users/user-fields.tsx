import type { ReactElement } from "react";
import { NewPasswordField } from "@/components/directory/accounts/new-password-field";
import { Field } from "@/components/fields/field";
import { PhoneInput } from "@/components/fields/phone-input";
import { Input } from "@/components/ui/input";
import type { UserRole } from "@/lib/directory/accounts/user";
import type { UserForm } from "./use-user-form";

export const ROLE_LABELS: Record<UserRole, string> = { teamLeader: "Team Leader", admin: "Admin" };

type Props = { form: UserForm; userRole: UserRole; password: "required" | "optional" | "none" };

export function UserFields({ form: { values, errors, set }, userRole, password }: Props): ReactElement {
  function textField(name: "name" | "email" | "designation", label: string): ReactElement {
    return (
      <Field label={label} required={name === "name"} error={errors[name]}>
        {(control) => (
          <Input
            {...control}
            name={name}
            type={name === "email" ? "email" : "text"}
            autoComplete="off"
            value={values[name]}
            onChange={(event) => set({ [name]: event.target.value })}
          />
        )}
      </Field>
    );
  }

  return (
    <>
      {textField("name", "Name")}
      <Field label="Phone" required={userRole !== "admin"} error={errors.phone}>
        {(control) => (
          <PhoneInput
            {...control}
            name="phone"
            autoComplete="off"
            value={values.phone}
            onChange={(phone) => set({ phone })}
          />
        )}
      </Field>
      {userRole === "admin" && textField("email", "Email")}
      {password !== "none" && (
        <NewPasswordField
          name={values.name}
          phone={values.phone}
          value={values.password}
          error={errors.password}
          optional={password === "optional"}
          onChange={(typed) => set({ password: typed })}
        />
      )}
      {textField("designation", "Designation")}
    </>
  );
}

export function FormFailure({
  form: { failure },
  lead,
}: {
  form: UserForm;
  lead?: string;
}): ReactElement | null {
  if (!failure) return null;
  return (
    <p role="alert" className="text-danger">
      {lead ? `${lead}. ${failure}` : failure}
    </p>
  );
}
