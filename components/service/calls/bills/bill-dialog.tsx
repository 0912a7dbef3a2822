import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import type { FieldValues } from "react-hook-form";
import { Form, FormFailure } from "@/components/form/form";
import type { FormKit } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import { cn } from "@/components/ui/utils";

type Props<Values extends FieldValues> = {
  form: FormKit<Values>;
  close: () => void;
  title: string;
  description: string;
  submitLabel: string;
  className: string;
  children: ReactNode;
};

/** A document cannot be changed once it is made, so a stray Enter in a field must not make it. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** The frame of a form that makes a document. */
export function BillDialog<Values extends FieldValues>(props: Props<Values>): ReactElement {
  const { form, close, title, description, submitLabel, className, children } = props;
  return (
    <Dialog open onOpenChange={() => form.sending || close()}>
      <DialogContent className={cn("scroll-pb-28", className)}>
        <DialogHeader>
          <DialogTitle className="wrap-anywhere">{title}</DialogTitle>
          <DialogDescription className="wrap-anywhere">{description}</DialogDescription>
        </DialogHeader>
        <Form form={form} autoComplete="off" onKeyDown={holdEnter} className="flex flex-col gap-4">
          {children}
          <PinnedDialogFooter>
            <div className="wrap-anywhere flex-1 basis-full self-center empty:hidden md:basis-0">
              <FormFailure form={form} />
            </div>
            <Button variant="outline" disabled={form.sending} onClick={close}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={form.sending} className="tabular-nums">
              {form.sending && <Spinner />}
              {submitLabel}
            </Button>
          </PinnedDialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}

export function Warning({ children }: { children: ReactNode }): ReactElement {
  return (
    <p role="status" className="wrap-anywhere rounded-md bg-warning-tint px-3 py-1.5 text-warning">
      {children}
    </p>
  );
}
