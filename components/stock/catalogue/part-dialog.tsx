import { useRouter } from "next/navigation";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { toast } from "sonner";
import { Combobox } from "@/components/fields/combobox";
import { optionsOf } from "@/components/fields/master-options";
import { MoneyInput } from "@/components/fields/money-input";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField, TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Tick } from "@/components/transfer/imports/controls";
import type { Choice } from "@/lib/directory/masters/call-choices";
import { PART_LABELS, type Part } from "@/lib/stock/catalogue/part";
import { UNITS, type Unit } from "@/lib/values/quantity";
import { createPartAction, updatePartAction } from "./actions";
import { useSeesCosts } from "./use-sees-costs";

type Props = {
  /** A part to edit, or what a new one starts with. */
  draft: Partial<Part>;
  brands: Choice[];
  onClose: () => void;
};

type Typed = "code" | "name" | "hsn" | "gstRate" | "cost" | "price" | "reorderLevel";
type Values = Record<Typed, string> & { brandId: number | null; unit: Unit | null; returnable: boolean };

const UNIT_OPTIONS = UNITS.map((value) => ({ value, label: value }));

function valuesOf(draft: Partial<Part>): Values {
  const { brandId = null, unit = "pcs", returnable = false } = draft;
  const typed = (field: Typed): string => String(draft[field] ?? "");
  return {
    ...{ brandId, unit, returnable, code: typed("code"), name: typed("name"), hsn: typed("hsn") },
    ...{ gstRate: typed("gstRate"), cost: typed("cost"), price: typed("price") },
    reorderLevel: typed("reorderLevel"),
  };
}

export function PartDialog({ draft, brands, onClose }: Props): ReactElement {
  const router = useRouter();
  const withCosts = useSeesCosts();
  // The version that the form was filled from, however often the part is read again behind it.
  const [{ id, version }] = useState(draft);
  const form = useForm({
    defaultValues: valuesOf(draft),
    save: ({ cost, ...values }, key, changes) =>
      id
        ? updatePartAction({ ...changes, id, version })
        : createPartAction({ ...values, ...(withCosts && { cost }) }, key),
    onSaved({ name }): void {
      toast.success(`${name} ${id ? "saved" : "added"}`);
      onClose();
      router.refresh();
    },
  });
  const money = (name: "cost" | "price", hint: string): ReactElement => (
    <FormField form={form} name={name} label={PART_LABELS[name]} hint={hint}>
      {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
    </FormField>
  );

  /** A scanner ends the code with Enter, which would save a part that has no name yet. */
  function moveToName(event: KeyboardEvent): void {
    if (event.key !== "Enter" || form.getValues("name")) return;
    event.preventDefault();
    form.setFocus("name");
  }

  return (
    <FormDialog
      {...{ form, onClose }}
      title={id ? "Edit part" : "Add part"}
      description={
        id ? "Its ledger keeps the name and prices of each day." : "Only a code and a name are needed."
      }
      submitLabel="Save"
    >
      <TextField form={form} name="code" label={PART_LABELS.code} required onKeyDown={moveToName} />
      <FormField form={form} name="brandId" label={PART_LABELS.brandId}>
        {(control) => <Combobox {...control} clearable placeholder="No brand" options={optionsOf(brands)} />}
      </FormField>
      <TextField form={form} name="name" label={PART_LABELS.name} required className="col-span-full" />
      <FormField form={form} name="unit" label={PART_LABELS.unit} hint="Pcs and sets come only whole">
        {(control) => <Combobox {...control} options={UNIT_OPTIONS} />}
      </FormField>
      <TextField
        form={form}
        name="reorderLevel"
        label={PART_LABELS.reorderLevel}
        inputMode="decimal"
        hint="It is low at or under this"
      />
      <TextField form={form} name="hsn" label={PART_LABELS.hsn} inputMode="numeric" />
      <TextField form={form} name="gstRate" label={PART_LABELS.gstRate} inputMode="decimal" placeholder="%" />
      {money("price", "What the customer pays for one")}
      {withCosts && money("cost", "What you pay for one")}
      <div className="col-span-full">
        <Tick checked={form.watch("returnable")} onChange={(ticked) => form.change("returnable", ticked)}>
          {PART_LABELS.returnable} to the brand
        </Tick>
      </div>
    </FormDialog>
  );
}
