import { useRouter } from "next/navigation";
import { type SubmitEvent, useState, useTransition } from "react";
import { flushSync } from "react-dom";
import { send } from "@/components/client/send";
import type { User } from "@/lib/directory/accounts/user";
import type { FieldErrors } from "@/lib/platform/access/refusal";
import type { Outcome } from "@/lib/web/action";

export type UserValues = Record<"name" | "phone" | "email" | "designation" | "password", string>;

export type UserForm = {
  values: UserValues;
  errors: FieldErrors;
  /** A failure that belongs to no field. */
  failure: string | null;
  busy: boolean;
  set: (changes: Partial<UserValues>) => void;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
};

type Options = {
  initial: UserValues;
  save: (values: UserValues) => Promise<Outcome<User>>;
  onSaved: (user: User, values: UserValues) => void;
};

export function useUserForm({ initial, save, onSaved }: Options): UserForm {
  const router = useRouter();
  const [values, setValues] = useState(initial);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, startTransition] = useTransition();

  function set(changes: Partial<UserValues>): void {
    setValues((typed) => ({ ...typed, ...changes }));
    setErrors((shown) => Object.fromEntries(Object.entries(shown).filter(([field]) => !(field in changes))));
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    startTransition(async () => {
      const outcome = await send(() => save(values));
      const problem = outcome.ok ? undefined : outcome.problem;
      flushSync(() => {
        setErrors(problem?.fields ?? {});
        setFailure(problem && !problem.fields ? problem.message : null);
      });
      if (!outcome.ok) return form.querySelector<HTMLElement>("[aria-invalid]")?.focus();
      onSaved(outcome.data, values);
      startTransition(router.refresh);
    });
  }

  return { values, errors, failure, busy, set, onSubmit };
}
