"use client";

import type { ReactElement } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Field } from "@/components/fields/field";
import { useEntryForm } from "@/components/form/use-entry-form";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { MIN_PASSWORD_LENGTH } from "@/lib/values/password";
import { createFirstAdminAction } from "./actions";
import { PasswordInput } from "./password-input";
import { startSession } from "./start-session";

export function SetupForm({ setupKey }: { setupKey: string }): ReactElement {
  const { errors, busy, formProps } = useEntryForm<"name" | "login" | "password">(async (typed) => {
    const outcome = await send(() => createFirstAdminAction({ ...typed, key: setupKey }));
    if (!outcome.ok) {
      if (!outcome.problem.fields) toast.error(outcome.problem.message);
      return outcome.problem.fields ?? {};
    }
    // Should this fail, the login page comes next, and the new account works there.
    await startSession({ role: "admin", login: typed.login, password: typed.password });
    return null;
  });

  return (
    <form {...formProps} className="flex flex-col gap-4">
      <Field label="Name" error={errors.name}>
        {(control) => <Input {...control} name="name" autoComplete="name" />}
      </Field>
      <Field label="Email or Phone" error={errors.login}>
        {(control) => (
          <Input {...control} name="login" inputMode="email" autoComplete="username" autoCapitalize="none" />
        )}
      </Field>
      <Field label="Password" error={errors.password} hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}>
        {(control) => <PasswordInput {...control} name="password" autoComplete="new-password" />}
      </Field>
      <Button type="submit" disabled={busy} className="mt-1 md:h-9">
        Create admin
      </Button>
    </form>
  );
}
