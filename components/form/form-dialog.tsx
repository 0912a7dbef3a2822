import type { ReactElement, ReactNode } from "react";
import type { FieldValues } from "react-hook-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Form, FormFailure } from "./form";
import type { FormKit } from "./use-form";

type Props<Values extends FieldValues> = {
  form: FormKit<Values>;
  title: string;
  description: ReactNode;
  submitLabel: string;
  onClose: () => void;
  /** For the dialog, such as a width. */
  className?: string;
  /** Classes that arrange the fields, which are otherwise in two columns. */
  layout?: string;
  children: ReactNode;
};

export function FormDialog<Values extends FieldValues>(props: Props<Values>): ReactElement {
  const { form, title, description, submitLabel, onClose, className, layout, children } = props;
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className={className} onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle className="wrap-anywhere">{title}</DialogTitle>
          <DialogDescription className="wrap-anywhere">{description}</DialogDescription>
        </DialogHeader>
        <Form form={form} className={layout ?? "grid grid-cols-2 gap-3"}>
          {children}
          <FormFailure form={form} />
          <DialogFooter className="col-span-full mt-1">
            <DialogClose asChild>
              <Button variant="outline">Cancel</Button>
            </DialogClose>
            <Button type="submit" disabled={form.busy}>
              {submitLabel}
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
