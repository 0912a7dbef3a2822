"use client";

import { CircleCheck } from "lucide-react";
import { type ReactElement, useState } from "react";
import { signOutAndLeave } from "@/components/client/sign-out";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { textThat } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { MIN_PASSWORD_LENGTH } from "@/lib/values/password";
import { changeOwnPasswordAction } from "./actions";
import { PasswordInput } from "./password-input";

/** `required` is for someone who signed in with a generated password, and can go nowhere else yet. */
export function ChangePasswordForm({ required, home }: { required: boolean; home: string }): ReactElement {
  const [changed, setChanged] = useState(false);
  const [unanswered, setUnanswered] = useState(false);
  const form = useForm({
    defaultValues: { currentPassword: "", newPassword: "", repeated: "" },
    rules: ({ newPassword }) => ({
      repeated: textThat((typed) => typed === newPassword, "The two new passwords differ."),
    }),
    leaves: true,
    onRefused: ({ kind }) => kind === "unavailable" && setUnanswered(true),
    save: ({ repeated: _, ...passwords }) => changeOwnPasswordAction(passwords),
    onSaved: () => (required ? location.replace(home) : setChanged(true)),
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
    <Form form={form} guard={false} className="flex flex-col gap-4">
      <TextField
        form={form}
        name="currentPassword"
        label="Current Password"
        as={PasswordInput}
        autoComplete="current-password"
      />
      <TextField
        form={form}
        name="newPassword"
        label="New Password"
        as={PasswordInput}
        autoComplete="new-password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      />
      <TextField
        form={form}
        name="repeated"
        label="Repeat New Password"
        as={PasswordInput}
        autoComplete="new-password"
      />
      <FormFailure form={form} />
      {unanswered && (
        <p className="text-warning">
          If the try that got no answer arrived, your password is already the new one.
        </p>
      )}
      <div className="mt-1 flex flex-col gap-2">
        <Button type="submit" disabled={form.busy} className="md:h-9">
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
    </Form>
  );
}
