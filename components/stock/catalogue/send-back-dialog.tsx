import type { ReactElement } from "react";
import { toast } from "sonner";
import { RadioGroup } from "@/components/fields/radio-group";
import { FormDialog } from "@/components/form/form-dialog";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { describeQuantity, type Owner, type Part } from "@/lib/stock/catalogue/part";
import { formatQuantity } from "@/lib/values/quantity";
import { sendBackAction } from "./actions";
import { OWNER_OPTIONS } from "./options";

type Props = { part: Part; onSent: () => void; onClose: () => void };

export function SendBackDialog({ part, onSent, onClose }: Props): ReactElement {
  const likeliest: Owner = part.free.brand > 0 ? "brand" : "centre";
  const form = useForm({
    defaultValues: { quantity: "", owner: likeliest, note: "" },
    save: (values, key) => sendBackAction({ ...values, partId: part.id }, key),
    onSaved({ quantity }): void {
      toast.success(`${describeQuantity(part.name, quantity, part.unit)} sent back`);
      onSent();
      onClose();
    },
  });
  const owner = form.watch("owner");

  return (
    <FormDialog
      {...{ form, onClose }}
      title="Send stock back"
      description={`Unused ${part.name} leaves the store for the brand or the supplier. Defectives go on a challan instead.`}
      submitLabel="Send back"
    >
      <TextField
        form={form}
        name="quantity"
        label="Quantity"
        required
        inputMode="decimal"
        hint={`${formatQuantity(part.free[owner], part.unit)} free in the store`}
      />
      {part.brand && (
        <RadioGroup
          legend="Whose"
          options={OWNER_OPTIONS}
          value={owner}
          onChange={(chosen) => form.change("owner", chosen)}
        />
      )}
      <TextField
        form={form}
        name="note"
        label="Note"
        className="col-span-full"
        placeholder="Why, or the docket number"
      />
    </FormDialog>
  );
}
