import { type ChangeEvent, type KeyboardEvent, type ReactElement, type ReactNode, useId } from "react";
import { INPUT } from "@/components/field/phone-ui/styles";
import { LONG_TEXT, SHORT_TEXT } from "@/lib/values/text";

type Props = {
  label: string;
  value: string;
  kind?: "code" | "name" | "amount" | "words";
  error?: string;
  onChange: (text: string) => void;
  /** Stands beside the box. */
  children?: ReactNode;
};

/** The keypad's Enter would otherwise finish the job before he has seen the rest of the form. */
function putKeypadAway(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function FieldError({ id, children }: { id?: string; children?: string }): ReactElement | null {
  if (!children) return null;
  return (
    <p id={id} tabIndex={-1} data-attention className="font-medium text-danger outline-none">
      {children}
    </p>
  );
}

export function TextField({ label, value, kind = "code", error, onChange, children }: Props): ReactElement {
  const id = useId();
  const control = {
    id,
    value,
    className: `${INPUT} min-w-0`,
    autoComplete: "off",
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error && `${id}-error`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value),
  };
  return (
    <div className="flex flex-col gap-1">
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      <div className="flex gap-2">
        {kind === "words" ? (
          <textarea {...control} rows={2} maxLength={LONG_TEXT} />
        ) : (
          <input
            {...control}
            inputMode={kind === "amount" ? "decimal" : "text"}
            autoCapitalize={kind === "name" ? "sentences" : "characters"}
            spellCheck={false}
            maxLength={SHORT_TEXT}
            onKeyDown={putKeypadAway}
          />
        )}
        {children}
      </div>
      <FieldError id={`${id}-error`}>{error}</FieldError>
    </div>
  );
}
