"use client";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { offerPassword } from "@/components/directory/accounts/offer-password";
import { Form, FormFailure } from "@/components/form/form";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import type { UserRole } from "@/lib/directory/accounts/user";
import { createUserAction } from "./actions";
import { DutyFields } from "./duty-fields";
import { ROLE_LABELS, UserFields } from "./user-fields";
import { dutiesTicked, valuesOf } from "./user-values";

const BLANK = valuesOf();
const ROLES = ["teamLeader", "admin"] as const;

export function CreateUserForm(): ReactElement {
  const [role, setRole] = useState<UserRole>("teamLeader");
  const router = useRouter();
  const form = useForm({
    defaultValues: BLANK,
    save(values, key) {
      const ofRole = role === "admin" ? {} : { email: null, duties: dutiesTicked(values, true) };
      return createUserAction({ ...values, role, ...ofRole }, key);
    },
    onSaved(_user, values): void {
      toast.success("User Created Successfully");
      offerPassword(values);
      form.setFocus("name");
      form.reset();
      router.refresh();
    },
  });

  return (
    <Form form={form} aria-label="Add a user" className="flex flex-col gap-3 rounded-md border bg-card p-4">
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
      {role === "teamLeader" && <DutyFields form={form} className="md:grid-cols-2 xl:grid-cols-4" />}
      <Button type="submit" disabled={form.busy} className="min-w-28 md:self-start">
        {form.sending ? "Uploading..." : "Submit"}
      </Button>
      <FormFailure form={form} word={(cause) => `Failed to create user. ${cause}`} />
    </Form>
  );
}
