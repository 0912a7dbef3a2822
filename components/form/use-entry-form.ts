import { type ChangeEvent, type RefObject, type SubmitEvent, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";

export type Errors<Name extends string> = Partial<Record<Name, string>>;

type EntryForm<Name extends string> = {
  errors: Errors<Name>;
  busy: boolean;
  formProps: {
    ref: RefObject<HTMLFormElement | null>;
    method: "post";
    noValidate: true;
    onChange: (event: ChangeEvent<HTMLFormElement>) => void;
    onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  };
};

/**
 * A small uncontrolled form, so that what a password manager fills in before the script loads is kept.
 * `submit` resolves to the errors to show, or to null when the form is done and `destination` should load.
 */
export function useEntryForm<Name extends string>(
  submit: (values: Record<Name, string>) => Promise<Errors<Name> | null>,
  destination = "/",
): EntryForm<Name> {
  const ref = useRef<HTMLFormElement>(null);
  const [errors, setErrors] = useState<Errors<Name>>({});
  // Busy until the script has loaded, since the form cannot be sent without it.
  const [busy, setBusy] = useState(true);
  useEffect(() => setBusy(false), []);

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const found = await submit(Object.fromEntries(new FormData(event.currentTarget)) as Record<Name, string>);
    if (!found) return window.location.replace(destination);
    flushSync(() => setErrors(found));
    setBusy(false);
    ref.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }

  function onChange({ target }: ChangeEvent<HTMLFormElement>): void {
    setErrors((shown) => ({ ...shown, [target.name]: undefined }));
  }

  return { errors, busy, formProps: { ref, method: "post", noValidate: true, onChange, onSubmit } };
}
