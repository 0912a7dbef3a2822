import type { ReactElement } from "react";
import { Field } from "@/components/fields/field";
import { useEntryForm } from "@/components/form/use-entry-form";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import type { AccountRole } from "@/lib/platform/access/actor";
import { CaptchaField, useCaptcha } from "./captcha";
import { PasswordInput } from "./password-input";
import { startSession } from "./start-session";

const EMAIL_OR_PHONE = {
  label: "Email or Phone",
  inputMode: "email",
  missing: "Email or phone is required.",
  invalid: "Invalid email or phone number.",
} as const;

const MOBILE = {
  label: "Mobile Number",
  inputMode: "tel",
  missing: "Mobile number is required.",
  invalid: "Invalid mobile number.",
} as const;

type Props = { accountRole: AccountRole; destination?: string };

export function LoginForm({ accountRole: role, destination }: Props): ReactElement {
  const wording = role === "admin" ? EMAIL_OR_PHONE : MOBILE;
  const captcha = useCaptcha();
  const withCaptcha = role !== "engineer";

  const { errors, busy, formProps } = useEntryForm<"login" | "password" | "captcha">(async (typed) => {
    const faults = {
      login: typed.login.trim() ? undefined : wording.missing,
      password: typed.password ? undefined : "Password is required.",
      captcha:
        !withCaptcha || typed.captcha.trim() === captcha.code
          ? undefined
          : "Captcha is incorrect. Please try again.",
    };
    if (Object.values(faults).some(Boolean)) return faults;

    const refusal = await startSession({ role, login: typed.login, password: typed.password });
    if (!refusal) return null;
    return refusal.includes("Invalid credentials")
      ? { login: wording.invalid, password: "Invalid password." }
      : { login: refusal, password: refusal };
  }, destination);

  return (
    <form {...formProps} className="flex flex-col gap-4">
      <Field label={wording.label} error={errors.login}>
        {(control) => (
          <Input
            {...control}
            name="login"
            inputMode={wording.inputMode}
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
          />
        )}
      </Field>
      <Field label="Password" error={errors.password}>
        {(control) => <PasswordInput {...control} name="password" autoComplete="current-password" />}
      </Field>
      {withCaptcha && <CaptchaField {...captcha} error={errors.captcha} />}
      <Button type="submit" disabled={busy} className="mt-1 md:h-9">
        Login
      </Button>
    </form>
  );
}
