import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { optionsOf } from "@/components/fields/master-options";
import { PhoneInput } from "@/components/fields/phone-input";
import { FormField, TextField } from "@/components/form/form-field";
import type { FormKit } from "@/components/form/use-form";
import { SaleOffers } from "./sale-offers";
import type { SaleValues } from "./sale-values";

const WIDE_ON_PHONES = "max-sm:col-span-full";

/** The fields that say whose appliance it is, and which. */
export function SaleAppliance({ form }: { form: FormKit<SaleValues> }): ReactElement {
  const { data: choices, error } = useScreenQuery("listCallChoices", {});
  const master = (kind: "brand" | "product", label: string): ReactElement => (
    <FormField form={form} name={`${kind}Id`} label={label} required>
      {(control) => (
        <Combobox
          {...control}
          options={optionsOf(choices?.[kind].filter(({ active }) => active) ?? [])}
          whyEmpty={choices ? undefined : (error?.message ?? "Loading...")}
          placeholder="Select"
        />
      )}
    </FormField>
  );
  return (
    <>
      <FormField form={form} name="mobile" label="Mobile Number" required className={WIDE_ON_PHONES}>
        {(control) => <PhoneInput {...control} />}
      </FormField>
      <TextField form={form} name="name" label="Customer Name" required className={WIDE_ON_PHONES} />
      <SaleOffers form={form} />
      <TextField form={form} name="address" label="Address" className="col-span-full" />
      {master("brand", "Brand")}
      {master("product", "Product")}
      <TextField form={form} name="model" label="Model" />
      <TextField form={form} name="serial" label="Serial" />
    </>
  );
}
