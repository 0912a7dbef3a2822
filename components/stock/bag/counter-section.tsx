import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import type { FieldValues } from "react-hook-form";
import { Form } from "@/components/form/form";
import { savedBefore } from "@/components/form/save-key";
import type { FormKit } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import { backToScanning } from "./item-row";

const SAVED_BEFORE =
  "Your earlier try was already recorded, without the changes made since. Enter those again.";

function handleKey(event: KeyboardEvent<HTMLFormElement>): void {
  const onTick = (event.target as Element).role === "checkbox";
  if (event.key === "Enter" && onTick && !event.repeat) event.currentTarget.requestSubmit();
  else backToScanning(event);
}

type CounterSectionProps<Values extends FieldValues> = {
  form: FormKit<Values>;
  title: string;
  confirm: string;
  /** How many rows a save would send. Null while there is nothing to choose from. */
  chosen: number | null;
  children: ReactNode;
};

export function CounterSection<Values extends FieldValues>(props: CounterSectionProps<Values>): ReactElement {
  const { form, title, confirm, chosen, children } = props;
  return (
    <Form
      form={form}
      aria-label={title}
      data-unsaved={Boolean(chosen) || undefined}
      onKeyDown={handleKey}
      className="border-b last:border-b-0"
    >
      <h3 className="px-5 pt-3.5 pb-2 font-semibold text-muted-foreground text-xs uppercase tracking-wide">
        {title}
      </h3>
      {children}
      {form.problem && (
        <p role="alert" className="px-5 pt-2 text-danger">
          {savedBefore(form.problem) ? SAVED_BEFORE : form.problem.message}
        </p>
      )}
      <div className="flex justify-end px-5 py-2.5 empty:py-1">
        {chosen !== null && (
          <Button type="submit" variant={chosen > 0 ? "primary" : "outline"} aria-disabled={form.sending}>
            {form.sending && <Spinner />}
            {chosen > 0 ? `${confirm} (${chosen})` : confirm}
          </Button>
        )}
      </div>
    </Form>
  );
}
