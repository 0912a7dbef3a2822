import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useState } from "react";
import { toast } from "sonner";
import * as z from "zod/mini";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { CheckField } from "@/components/form/check-field";
import { FormDialog } from "@/components/form/form-dialog";
import { dayRule, requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import type { AlreadyCovered, Plan } from "@/lib/care/contracts/contract";
import type { SaleStart } from "@/lib/care/contracts/start-sale";
import type { Day } from "@/lib/values/day";
import { REQUIRED } from "@/lib/values/text";
import { sellContractAction } from "./actions";
import { SaleAppliance } from "./sale-appliance";
import { SaleTerms } from "./sale-terms";
import { startingValues } from "./sale-values";

type Shared = {
  plans: Plan[];
  start: Day | null;
  today: Day;
  /** Leaves the form, for the contract that it made or for none. */
  open: (contractId: number | null) => void;
};

const chosen = z.number(REQUIRED);

function SaleForm({
  call,
  plans,
  start,
  today,
  open,
}: Shared & { call: SaleStart | undefined }): ReactElement {
  const router = useRouter();
  const onSale = plans.filter(({ active }) => active);
  const [mayBeAnother, setMayBeAnother] = useState(false);
  const form = useForm({
    defaultValues: startingValues(call, onSale, start ?? today),
    rules: () => ({
      ...{ mobile: requiredText(), name: requiredText(), brandId: chosen, productId: chosen },
      ...{ from: dayRule, to: dayRule, price: requiredText(), visits: requiredText() },
    }),
    save: ({ another, brandId, productId, ...values }, key) =>
      sellContractAction(
        {
          ...values,
          brandId: brandId ?? "",
          productId: productId ?? "",
          askIfCovered: !another,
          callId: call?.callId,
        },
        key,
      ),
    onSaved({ id, number }): void {
      toast.success(`Sold ${number}`);
      open(id);
      router.refresh();
    },
    onRefused({ detail }): void {
      if ((detail as AlreadyCovered | undefined)?.certain === false) setMayBeAnother(true);
    },
    leaves: true,
  });
  return (
    <FormDialog
      form={form}
      title="Sell a contract"
      description="It covers one appliance. You can take the payment and issue the invoice next."
      submitLabel="Sell contract"
      onClose={() => open(null)}
    >
      <SaleAppliance form={form} />
      {mayBeAnother && <CheckField form={form} name="another" label="This is another appliance" />}
      <SaleTerms form={form} plans={onSale} today={today} />
    </FormDialog>
  );
}

export function SaleDialog({ callId, ...shared }: Shared & { callId: number | null }): ReactElement | null {
  const { data, error } = useScreenQuery("startSale", callId ? { id: callId } : null);
  useEffect(() => {
    if (error) toast.error(`The call's details are not filled in. ${error.message}`);
  }, [error]);
  return callId && !data && !error ? null : <SaleForm call={data} {...shared} />;
}
