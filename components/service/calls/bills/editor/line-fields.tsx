import { X } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { MoneyInput } from "@/components/fields/money-input";
import { useFormKit } from "@/components/form/form";
import { FormField } from "@/components/form/form-field";
import { IconAction } from "@/components/table/icon-action";
import { Checkbox } from "@/components/ui/checkbox";
import { Input } from "@/components/ui/input";
import { cn } from "@/components/ui/utils";
import type { Money } from "@/lib/values/money";
import { UNITS } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";
import type { Draft } from "./draft";

const UNIT_OPTIONS = UNITS.map((unit): { value: string; label: string } => ({ value: unit, label: unit }));

const COLUMNS = {
  taxed: "lg:grid-cols-[minmax(0,1fr)_4rem_5.25rem_7rem_6rem_6rem_3.5rem_3.5rem_8.5rem]",
  plain: "lg:grid-cols-[minmax(0,1fr)_4rem_5.25rem_7rem_6rem_3.5rem_8.5rem]",
};

type Props = { index: number; isTaxed: boolean; amount: Money | null; onRemove: () => void };

/** A card on a phone. On a wide screen it is a row, and the first row's labels head the columns. */
export function LineFields({ index, isTaxed, amount, onRemove }: Props): ReactElement {
  const form = useFormKit<Draft>();
  const at = `lines.${index}` as const;

  function text(
    name: "description" | "quantity" | "hsn" | "gstRate",
    label: string,
    inputMode?: ComponentProps<"input">["inputMode"],
  ): ReactElement {
    return (
      <FormField
        form={form}
        name={`${at}.${name}`}
        label={label}
        className={cn(!inputMode && "max-lg:col-span-full")}
      >
        {(control) => (
          <Input
            {...control}
            inputMode={inputMode}
            onChange={(event) => control.onChange(event.target.value)}
          />
        )}
      </FormField>
    );
  }

  function money(name: "price" | "discount", label: string): ReactElement {
    return (
      <FormField form={form} name={`${at}.${name}`} label={label}>
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
    );
  }

  return (
    <fieldset
      aria-label={`Line ${index + 1}`}
      className={cn(
        "grid min-w-0 grid-cols-2 items-start gap-2 max-lg:rounded-md max-lg:border max-lg:p-3 sm:grid-cols-4",
        COLUMNS[isTaxed ? "taxed" : "plain"],
        index > 0 && "lg:[&_div:has(>label)]:sr-only",
      )}
    >
      {text("description", "Description")}
      {text("quantity", "Quantity", "decimal")}
      <FormField form={form} name={`${at}.unit`} label="Unit">
        {(control) => <Combobox {...control} options={UNIT_OPTIONS} clearable placeholder="None" />}
      </FormField>
      {money("price", "Price")}
      {money("discount", "Discount")}
      {isTaxed && text("hsn", "HSN or SAC", "numeric")}
      {isTaxed && text("gstRate", "GST %", "decimal")}
      <FormField form={form} name={`${at}.covered`} label="Covered">
        {({ value, onChange, ...control }) => (
          <Checkbox
            {...control}
            title="A warranty or a contract covers it, so it is listed and not charged"
            className="my-3.5 md:my-2 lg:self-center"
            checked={value}
            onCheckedChange={(checked) => onChange(checked === true)}
          />
        )}
      </FormField>
      <div
        className={cn("flex items-center justify-end gap-1 max-lg:self-end md:h-8", index === 0 && "lg:mt-6")}
      >
        <span className="font-medium tabular-nums">{amount ? formatRupees(amount) : "–"}</span>
        <IconAction label={`Remove line ${index + 1}`} icon={X} onClick={onRemove} />
      </div>
    </fieldset>
  );
}
