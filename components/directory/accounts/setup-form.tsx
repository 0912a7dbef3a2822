"use client";

import type { ReactElement } from "react";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { MIN_PASSWORD_LENGTH } from "@/lib/values/password";
import { createFirstAdminAction } from "./actions";
import { PasswordInput } from "./password-input";
import { startSession } from "./start-session";

export function SetupForm({ setupKey }: { setupKey: string }): ReactElement {
  const form = useForm({
    defaultValues: { name: "", login: "", password: "" },
    leaves: true,
    save: (values, key) => createFirstAdminAction({ ...values, key: setupKey }, key),
    async onSaved(_nothing, { login, password }): Promise<void> {
      // Should this fail, the login page comes next, and the new account works there.
      await startSession({ role: "admin", login, password });
      location.replace("/");
    },
  });

  return (
    <Form form={form} guard={false} className="flex flex-col gap-4">
      <TextField form={form} name="name" label="Name" autoComplete="name" />
      <TextField
        form={form}
        name="login"
        label="Email or Phone"
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
      />
      <TextField
        form={form}
        name="password"
        label="Password"
        as={PasswordInput}
        autoComplete="new-password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      />
      <FormFailure form={form} />
      <Button type="submit" disabled={form.busy} className="mt-1 md:h-9">
        Create admin
      </Button>
    </Form>
  );
}
