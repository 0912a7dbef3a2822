import type { ReactElement } from "react";
import { Form } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { requiredText, textThat } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import type { AccountRole } from "@/lib/platform/access/actor";
import type { Outcome } from "@/lib/web/action";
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

// The same for every failed sign-in, so that it says nothing about any account.
const ELSEWHERE: Record<AccountRole, string> = {
  admin: "A team leader? Use the Team Leader tab.",
  teamLeader: "An admin? Use the Admin tab.",
  engineer: "Work in the office? Use Office login, below.",
};

const INVALID = "Invalid credentials";

type Props = { accountRole: AccountRole; onSignedIn: () => void };

export function LoginForm({ accountRole: role, onSignedIn }: Props): ReactElement {
  const wording = role === "admin" ? EMAIL_OR_PHONE : MOBILE;
  const captcha = useCaptcha();
  const withCaptcha = role !== "engineer";

  const form = useForm({
    defaultValues: { login: "", password: "", captcha: "" },
    rules: () => ({
      login: requiredText(wording.missing),
      password: textThat((typed) => typed !== "", "Password is required."),
      captcha: textThat(
        (typed) => !withCaptcha || typed.trim() === captcha.code,
        "Captcha is incorrect. Please try again.",
      ),
    }),
    async save({ login, password }): Promise<Outcome<null>> {
      const message = await startSession({ role, login, password });
      if (!message) return { ok: true, data: null };
      const fields = message.includes(INVALID)
        ? { login: wording.invalid, password: "Invalid password." }
        : { login: message, password: message };
      return { ok: false, problem: { kind: "unauthenticated", message, fields } };
    },
    leaves: true,
    onSaved: onSignedIn,
  });

  return (
    <Form form={form} guard={false} className="flex flex-col gap-4">
      <TextField
        form={form}
        name="login"
        label={wording.label}
        hint={form.problem?.message.includes(INVALID) && ELSEWHERE[role]}
        inputMode={wording.inputMode}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
      />
      <TextField
        form={form}
        name="password"
        label="Password"
        as={PasswordInput}
        autoComplete="current-password"
      />
      {withCaptcha && <CaptchaField {...captcha} />}
      <Button type="submit" disabled={form.busy} className="mt-1 md:h-9">
        Login
      </Button>
    </Form>
  );
}
