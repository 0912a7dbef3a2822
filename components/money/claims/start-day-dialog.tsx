import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { Combobox } from "@/components/fields/combobox";
import type { ComboboxOption } from "@/components/fields/combobox-options";
import { DayInput } from "@/components/fields/day-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Day } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { setClaimsStartAction } from "./actions";

type Props = {
  brand: { id?: number; startDay?: Day };
  brands: ComboboxOption<number>[];
  today: Day;
  onClose: () => void;
};

export function StartDayDialog({ brand, brands, today, onClose }: Props): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: { brandId: brand.id ?? null, day: brand.startDay ?? monthOf(today).from },
    rules: () => ({ day: dayRule }),
    save: ({ brandId, day }) => setClaimsStartAction({ brandId: brandId ?? "", day }),
    onSaved(): void {
      toast.success("Start day saved");
      onClose();
      router.refresh();
    },
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title="Start day"
      text="A brand owes you for calls with a GD Date from this day on. Earlier calls are history, and never a debt."
      confirmLabel="Save"
      cancelLabel="Cancel"
      busy={form.sending}
      onConfirm={form.submit}
    >
      <Form form={form} guard={false} className="flex flex-col gap-3">
        <FormField form={form} name="brandId" label="Brand" required>
          {(control) => <Combobox {...control} options={brands} disabled={brand.id !== undefined} />}
        </FormField>
        <FormField
          form={form}
          name="day"
          label="Claims count from"
          hint="Empty it to stop counting this brand's claims."
        >
          {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} />}
        </FormField>
        <FormFailure form={form} />
      </Form>
    </ConfirmDialog>
  );
}
