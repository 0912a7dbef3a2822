import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { Combobox } from "@/components/fields/combobox";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { savedBefore } from "@/components/form/save-key";
import { useForm } from "@/components/form/use-form";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Challan, Defective } from "@/lib/stock/defectives/defective";
import { countOf } from "@/lib/values/text";
import { createChallanAction } from "./actions";
import { challanPath } from "./params";

export function ChallanDialog({ going, onClose }: { going: Defective[]; onClose: () => void }): ReactElement {
  const router = useRouter();
  const idsOf = (brandId: number | null): number[] =>
    going.filter((each) => each.brandId === brandId).map(({ id }) => id);
  const brands = [...new Map(going.map(({ brandId, brand }) => [brandId, brand]))].map(([value, brand]) => ({
    value,
    label: `${brand}, ${countOf(idsOf(value).length, "defective")}`,
  }));
  const form = useForm({
    defaultValues: { brandId: brands[0]?.value ?? null, carrier: "" },
    save: ({ brandId, carrier }, key) => createChallanAction(idsOf(brandId), carrier, key),
    onSaved: ({ id }) => router.push(challanPath(id)),
    onRefused(problem): void {
      const earlier = savedBefore<Challan>(problem);
      if (earlier) {
        toast.warning("Your earlier try made this challan, without the changes made since.");
        router.push(challanPath(earlier.first.id));
      } else if (problem.kind === "conflict" || problem.kind === "notFound") {
        toast.error(`${problem.message}. No challan was made.`);
        onClose();
        router.refresh();
      }
    },
    leaves: true,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title="Make a challan"
      text="It takes the next number, and goes to one brand."
      confirmLabel="Make challan"
      cancelLabel="Cancel"
      busy={form.sending}
      onConfirm={form.submit}
    >
      <Form form={form} guard={false} className="flex flex-col gap-3">
        <FormField form={form} name="brandId" label="To" required>
          {(control) => <Combobox {...control} options={brands} disabled={brands.length === 1} />}
        </FormField>
        <TextField
          form={form}
          name="carrier"
          label="Sent by"
          hint="The courier and docket number, or who carries it"
          autoFocus
        />
        <FormFailure form={form} />
      </Form>
    </ConfirmDialog>
  );
}
