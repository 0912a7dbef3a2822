import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { FormKit } from "@/components/form/use-form";
import { ApplianceChoices } from "@/components/service/calls/appliance-choices";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import { coveredValues, type SaleValues } from "./sale-values";

/** Offers a known mobile's appliances. Choosing one also fills a name and an address that are still empty. */
export function SaleOffers({ form }: { form: FormKit<SaleValues> }): ReactElement | null {
  const [mobile, ...typed] = useWatch({
    control: form.control,
    name: ["mobile", "brandId", "productId", "serial"],
  });
  const isWhole = mobile.length === 10;
  const { data: customer } = useScreenQuery("findCustomer", isWhole ? { contactNumber: mobile } : null);
  const { data } = useScreenQuery("listAppliances", isWhole ? { mobile } : null);
  if (!data?.appliances.length) return null;

  function isChosen(appliance: Appliance): boolean {
    const { brandId, productId, serial } = coveredValues(appliance);
    return [brandId, productId, serial].every((value, index) => value === typed[index]);
  }

  function choose(appliance: Appliance): void {
    const name = form.getValues("name") || (customer?.customerName ?? "");
    const address = form.getValues("address") || (customer?.address ?? "");
    for (const [field, value] of Object.entries({ name, address, ...coveredValues(appliance) }))
      form.change(field as keyof SaleValues, value);
  }

  return (
    <ApplianceChoices
      appliances={data.appliances}
      isChosen={isChosen}
      onChoose={choose}
      className="col-span-full"
    />
  );
}
