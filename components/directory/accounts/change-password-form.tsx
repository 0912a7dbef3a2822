"use client";

import { CircleCheck } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { signOutAndLeave } from "@/components/client/sign-out";
import { Field } from "@/components/fields/field";
import { useEntryForm } from "@/components/form/use-entry-form";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { MIN_PASSWORD_LENGTH } from "@/lib/values/password";
import { changeOwnPasswordAction } from "./actions";
import { PasswordInput } from "./password-input";

type Name = "currentPassword" | "newPassword" | "repeated";

/** `required` is for someone who signed in with a generated password, and can go nowhere else yet. */
export function ChangePasswordForm({ required, home }: { required: boolean; home: string }): ReactElement {
  const [changed, setChanged] = useState(false);
  const { errors, busy, formProps } = useEntryForm<Name>(async ({ repeated, ...passwords }) => {
    if (repeated !== passwords.newPassword) return { repeated: "The two new passwords differ." };
    const outcome = await send(() => changeOwnPasswordAction(passwords));
    if (!outcome.ok) {
      if (!outcome.problem.fields) toast.error(outcome.problem.message);
      return outcome.problem.fields ?? {};
    }
    if (required) return null;
    setChanged(true);
    return {};
  });

  if (changed) {
    return (
      <>
        <p role="status" className="flex gap-2 rounded-md bg-success-tint p-3 text-success">
          <CircleCheck className="mt-0.5 size-4 shrink-0" />
          Password changed. Your other devices are signed out.
        </p>
        <Button asChild autoFocus className="md:h-9">
          <Link href={home}>Continue</Link>
        </Button>
      </>
    );
  }

  return (
    <form {...formProps} className="flex flex-col gap-4">
      <Field label="Current Password" error={errors.currentPassword}>
        {(control) => <PasswordInput {...control} name="currentPassword" autoComplete="current-password" />}
      </Field>
      <Field
        label="New Password"
        error={errors.newPassword}
        hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      >
        {(control) => <PasswordInput {...control} name="newPassword" autoComplete="new-password" />}
      </Field>
      <Field label="Repeat New Password" error={errors.repeated}>
        {(control) => <PasswordInput {...control} name="repeated" autoComplete="new-password" />}
      </Field>
      <div className="mt-1 flex flex-col gap-2">
        <Button type="submit" disabled={busy} className="md:h-9">
          Change Password
        </Button>
        {required ? (
          <Button variant="ghost" onClick={() => signOutAndLeave()}>
            Logout
          </Button>
        ) : (
          <Button variant="ghost" asChild>
            <Link href={home}>Cancel</Link>
          </Button>
        )}
      </div>
    </form>
  );
}
