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
  description: string;
  submitLabel: string;
  onClose: () => void;
  /** The fields, in two columns. */
  children: ReactNode;
};

export function FormDialog<Values extends FieldValues>(props: Props<Values>): ReactElement {
  const { form, title, description, submitLabel, onClose, children } = props;
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription className="wrap-anywhere">{description}</DialogDescription>
        </DialogHeader>
        <Form form={form} className="grid grid-cols-2 gap-3">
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
