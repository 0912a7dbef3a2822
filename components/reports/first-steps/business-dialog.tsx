import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { saveBusinessAction } from "@/components/directory/business/actions";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";

export function BusinessDialog({ onClose }: { onClose: () => void }): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: { name: "", phone: "" },
    save: (values) => saveBusinessAction({ ...values, unchanged: values.phone ? [] : ["phone"] }),
    onSaved(): void {
      onClose();
      router.refresh();
    },
  });
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-sm">
        <DialogHeader>
          <DialogTitle>Business details</DialogTitle>
          <DialogDescription>Shown in the top bar and to customers.</DialogDescription>
        </DialogHeader>
        <Form form={form} guard={false} className="flex flex-col gap-3">
          <TextField form={form} name="name" label="Business Name" required />
          <TextField
            form={form}
            name="phone"
            label="Phone"
            type="tel"
            hint="Customers are asked to call this number for help."
          />
          <FormFailure form={form} />
          <DialogFooter>
            <Button type="submit" disabled={form.busy}>
              Save
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
