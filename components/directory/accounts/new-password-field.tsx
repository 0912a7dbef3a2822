import { type ReactElement, useState } from "react";
import { useController, useFormContext, useWatch } from "react-hook-form";
import { Field } from "@/components/fields/field";
import { CANNOT_GENERATE, generatePassword, isGeneratedPassword } from "@/lib/values/generated-password";
import { PasswordInput } from "./password-input";

type Values = Record<"name" | "phone" | "password", string>;

/** The password that an admin sets for someone else, in a form with their name and phone. A blank `optional` one is kept. */
export function NewPasswordField({ optional }: { optional?: boolean }): ReactElement {
  const { clearErrors } = useFormContext<Values>();
  const { field, fieldState } = useController<Values>({ name: "password" });
  const [name, phone] = useWatch<Values, ["name", "phone"]>({ name: ["name", "phone"] });
  const [failed, setFailed] = useState(false);
  const [timesGenerated, setTimesGenerated] = useState(0);
  const generated = generatePassword(name, phone);
  if (failed && generated) setFailed(false);
  // Once the form is emptied for the next person, what is typed is hidden again.
  if (timesGenerated > 0 && !name && !field.value) setTimesGenerated(0);

  function change(password: string): void {
    setFailed(false);
    field.onChange(password);
    clearErrors("password");
  }

  function generate(): void {
    if (!generated) return void setFailed(true);
    setTimesGenerated(timesGenerated + 1);
    change(generated);
  }

  return (
    <Field
      label="Password"
      required={!optional}
      error={failed ? CANNOT_GENERATE : fieldState.error?.message}
      hint={
        isGeneratedPassword(field.value, { name, phone }) && "They must replace it when they first sign in."
      }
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
          {...field}
          // A generated password is there to be read out, so it starts visible.
          key={timesGenerated}
          startVisible={timesGenerated > 0}
          autoComplete="new-password"
          placeholder={optional ? "Leave blank to keep it" : undefined}
          onChange={(event) => change(event.target.value)}
        />
      )}
    </Field>
  );
}
