"use client";

import { type ReactElement, useState } from "react";
import { Field } from "@/components/fields/field";
import { CANNOT_GENERATE, generatePassword, isGeneratedPassword } from "@/lib/values/generated-password";
import { PasswordInput } from "./password-input";

type Props = {
  value: string;
  onChange: (password: string) => void;
  /** The name and phone typed so far, from which a password is generated. */
  name: string;
  phone: string;
  error?: string;
  /** For an edit, where a blank keeps the password. */
  optional?: boolean;
  className?: string;
};

/** The password that an admin sets for someone else. */
export function NewPasswordField(props: Props): ReactElement {
  const { value, onChange, name, phone, error, optional, className } = props;
  const [failed, setFailed] = useState(false);
  const [timesGenerated, setTimesGenerated] = useState(0);
  const generated = generatePassword(name, phone);
  if (failed && generated) setFailed(false);

  function generate(): void {
    setFailed(!generated);
    if (!generated) return;
    setTimesGenerated(timesGenerated + 1);
    onChange(generated);
  }

  return (
    <Field
      label="Password"
      required={!optional}
      error={failed ? CANNOT_GENERATE : error}
      hint={isGeneratedPassword(value, { name, phone }) && "They must replace it when they first sign in."}
      className={className}
      action={
        <button
          type="button"
          className="relative rounded-md font-medium text-primary-strong after:absolute after:inset-x-0 after:-top-4 after:-bottom-1 hover:underline"
          onClick={generate}
        >
          Generate Password
        </button>
      }
    >
      {(control) => (
        <PasswordInput
          {...control}
          // A generated password is there to be read out, so it starts visible.
          key={timesGenerated}
          startVisible={timesGenerated > 0}
          name="password"
          autoComplete="new-password"
          placeholder={optional ? "Leave blank to keep it" : undefined}
          value={value}
          onChange={(event) => {
            setFailed(false);
            onChange(event.target.value);
          }}
        />
      )}
    </Field>
  );
}
