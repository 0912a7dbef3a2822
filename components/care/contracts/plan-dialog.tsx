import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { MoneyInput } from "@/components/fields/money-input";
import { CheckField } from "@/components/form/check-field";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField, TextField } from "@/components/form/form-field";
import { requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import type { Plan } from "@/lib/care/contracts/contract";
import { createPlanAction, updatePlanAction } from "./actions";

export function PlanDialog({ plan, onClose }: { plan: Plan | null; onClose: () => void }): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: {
      name: plan?.name ?? "",
      price: plan?.price ?? "",
      months: String(plan?.months ?? 12),
      visits: String(plan?.visits ?? ""),
      partsCovered: plan?.partsCovered ?? false,
      active: plan?.active ?? true,
    },
    rules: () => ({
      name: requiredText(),
      price: requiredText(),
      months: requiredText(),
      visits: requiredText(),
    }),
    save: (values, key, changes) =>
      plan ? updatePlanAction({ id: plan.id, ...changes }) : createPlanAction(values, key),
    onSaved({ name }): void {
      toast.success(`${name} saved`);
      onClose();
      router.refresh();
    },
  });
  return (
    <FormDialog
      form={form}
      title={plan ? "Edit plan" : "Add plan"}
      description="A contract keeps the terms that it was sold on. A renewal takes the plan's terms of that day."
      submitLabel="Save plan"
      onClose={onClose}
    >
      <TextField form={form} name="name" label="Name" required className="max-sm:col-span-full" />
      <FormField
        form={form}
        name="price"
        label="Price"
        hint="With any GST"
        required
        className="max-sm:col-span-full"
      >
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
      <TextField form={form} name="months" label="Months" inputMode="numeric" required />
      <TextField form={form} name="visits" label="Services" inputMode="numeric" required />
      <CheckField form={form} name="partsCovered" label="Parts are covered" hint="Labour always is." />
      {plan && <CheckField form={form} name="active" label="Still sold" />}
    </FormDialog>
  );
}
