"use client";

import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import type { UserRole } from "@/lib/directory/accounts/user";
import { createUserAction } from "./actions";
import { type UserValues, useUserForm } from "./use-user-form";
import { FormFailure, ROLE_LABELS, UserFields } from "./user-fields";

const BLANK: UserValues = { name: "", phone: "", email: "", designation: "", password: "" };
const ROLES = ["teamLeader", "admin"] as const;

export function CreateUserForm(): ReactElement {
  const [role, setRole] = useState<UserRole>("teamLeader");
  const form = useUserForm({
    initial: BLANK,
    save: (values) => createUserAction({ ...values, role, email: role === "admin" ? values.email : null }),
    onSaved(user, { password }): void {
      // The form is about to forget a generated password, which still has to be passed on.
      const description = user.mustChangePassword ? `${user.name}'s first password: ${password}` : undefined;
      toast.success("User Created Successfully", { description });
      form.set(BLANK);
    },
  });

  return (
    <form
      aria-label="Add a user"
      method="post"
      noValidate
      onSubmit={form.onSubmit}
      className="flex flex-col gap-3 rounded-md border bg-card p-4"
    >
      <div role="radiogroup" aria-label="Role" className="flex items-center gap-5">
        <span className="font-medium">Add a user as</span>
        {ROLES.map((each) => (
          <label key={each} className="flex items-center gap-1.5 max-md:h-11">
            <input
              type="radio"
              name="role"
              className="size-4 accent-primary"
              checked={role === each}
              onChange={() => setRole(each)}
            />
            {ROLE_LABELS[each]}
          </label>
        ))}
      </div>
      <div className="grid items-start gap-3 md:max-xl:grid-cols-2 xl:flex xl:*:flex-1">
        <UserFields form={form} userRole={role} password="required" />
      </div>
      <Button type="submit" disabled={form.busy} className="md:self-start">
        {form.busy ? "Uploading..." : "Submit"}
      </Button>
      <FormFailure form={form} lead="Failed to create user" />
    </form>
  );
}
