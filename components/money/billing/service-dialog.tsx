import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { MoneyInput } from "@/components/fields/money-input";
import { CheckField } from "@/components/form/check-field";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField, TextField } from "@/components/form/form-field";
import { requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import type { BillingTerms, Service } from "@/lib/money/billing/billing";
import { createServiceAction, updateServiceAction } from "./actions";
import { isShown } from "./set-up-values";

export type Usual = Pick<BillingTerms, "scheme" | "pricesIncludeTax" | "labourHsn" | "gstRate">;

type Props = { service: Service | null; usual: Usual; onClose: () => void };

export function describePrices({ scheme, pricesIncludeTax }: Usual): string {
  if (scheme !== "regular") return "";
  return pricesIncludeTax ? "Prices include GST." : "GST is added to these prices.";
}

export function ServiceDialog({ service, usual, onClose }: Props): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: {
      name: service?.name ?? "",
      price: service?.price ?? "",
      hsn: service?.hsn ?? "",
      gstRate: String(service?.gstRate ?? ""),
      covered: service?.covered ?? false,
    },
    rules: () => ({ name: requiredText(), price: requiredText() }),
    save: (values, key, changes) =>
      service ? updateServiceAction({ id: service.id, ...changes }) : createServiceAction(values, key),
    onSaved({ name }): void {
      toast.success(`${name} saved`);
      onClose();
      router.refresh();
    },
    onRefused({ kind }): void {
      if (kind === "notFound" || kind === "conflict") router.refresh();
    },
  });
  return (
    <FormDialog
      form={form}
      title={service ? "Edit service" : "Add service"}
      description={`Its price can still be changed on each bill. ${describePrices(usual)}`}
      submitLabel="Save service"
      onClose={onClose}
    >
      <TextField form={form} name="name" label="Service" required className="max-sm:col-span-full" />
      <FormField form={form} name="price" label="Price" required className="max-sm:col-span-full">
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
      {isShown(usual.scheme, "labourHsn") && (
        <TextField
          form={form}
          name="hsn"
          label="SAC"
          inputMode="numeric"
          hint={`Blank for the usual ${usual.labourHsn}`}
        />
      )}
      {isShown(usual.scheme, "gstRate") && (
        <TextField
          form={form}
          name="gstRate"
          label="GST rate (%)"
          inputMode="decimal"
          hint={`Blank for the usual ${usual.gstRate}%`}
        />
      )}
      <CheckField
        form={form}
        name="covered"
        label="The warranty covers it"
        hint="On a call that the brand pays for, it is listed and not charged."
      />
    </FormDialog>
  );
}
