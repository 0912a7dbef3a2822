import type { ReactElement } from "react";
import { NewPasswordField } from "@/components/directory/accounts/new-password-field";
import { PhoneInput } from "@/components/fields/phone-input";
import { FormField, TextField } from "@/components/form/form-field";
import type { FormKit } from "@/components/form/use-form";
import type { UserRole } from "@/lib/directory/accounts/user";
import type { UserValues } from "./user-values";

export const ROLE_LABELS: Record<UserRole, string> = { teamLeader: "Team Leader", admin: "Admin" };

type Props = { form: FormKit<UserValues>; userRole: UserRole; password: "required" | "optional" | "none" };

export function UserFields({ form, userRole, password }: Props): ReactElement {
  return (
    <>
      <TextField form={form} name="name" label="Name" required />
      <FormField form={form} name="phone" label="Phone" required={userRole !== "admin"}>
        {(control) => <PhoneInput {...control} autoComplete="off" />}
      </FormField>
      {userRole === "admin" && <TextField form={form} name="email" label="Email" type="email" />}
      {password !== "none" && <NewPasswordField optional={password === "optional"} />}
      <TextField form={form} name="designation" label="Designation" />
    </>
  );
}
