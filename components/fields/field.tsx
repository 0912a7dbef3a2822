// Not `cn`, whose class merging would weigh on the customers' pages.
import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useId } from "react";
import { Label } from "@/components/ui/label";

export type ControlProps = {
  id: string;
  "aria-invalid"?: true;
  "aria-required"?: true;
  "aria-describedby"?: string;
};

export type FieldProps = {
  label: string;
  required?: boolean;
  error?: string;
  /** Shown under the control, and read out with it. */
  hint?: ReactNode;
  /** Shown at the far end of the label's line, such as a Generate link. */
  action?: ReactNode;
  className?: string;
  children: (control: ControlProps) => ReactNode;
};

/** `<Field label="Route">{(control) => <Input {...control} />}</Field>` */
export function Field({
  label,
  required,
  error,
  hint,
  action,
  className,
  children,
}: FieldProps): ReactElement {
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return (
    <div className={clsx("relative flex min-w-0 flex-col gap-1", className)}>
      <div className="flex gap-0.5">
        <Label htmlFor={id}>{label}</Label>
        {required && (
          <span aria-hidden className="text-danger">
            *
          </span>
        )}
      </div>
      {children({
        id,
        "aria-invalid": error ? true : undefined,
        "aria-required": required || undefined,
        "aria-describedby": describedBy || undefined,
      })}
      {action && <div className="absolute top-0 right-0 text-xs leading-5">{action}</div>}
      {error && (
        <p id={`${id}-error`} role="alert" className="text-danger text-xs">
          {error}
        </p>
      )}
      {hint && (
        <div id={`${id}-hint`} className="text-muted-foreground text-xs">
          {hint}
        </div>
      )}
    </div>
  );
}
