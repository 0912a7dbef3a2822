import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { FormKit } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import type { SaleValues } from "./sale-values";

/** Offers what is known of the mobile. */
export function SaleOffers({ form }: { form: FormKit<SaleValues> }): ReactElement | null {
  const contactNumber = useWatch({ control: form.control, name: "mobile" });
  const { data: known } = useScreenQuery(
    "findCustomer",
    contactNumber.length === 10 ? { contactNumber } : null,
  );
  if (!known) return null;
  return (
    <Button
      variant="outline"
      size="sm"
      onClick={() => {
        form.change("name", known.customerName);
        form.change("address", known.address ?? "");
      }}
    >
      {known.customerName}
    </Button>
  );
}
