import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { MoneyInput } from "@/components/fields/money-input";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField } from "@/components/form/form-field";
import { requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { type Contract, describeCover, type Plan } from "@/lib/care/contracts/contract";
import { termsOfRenewal } from "@/lib/care/contracts/term";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { renewContractAction } from "./actions";

type Props = {
  contract: Contract;
  plans: Plan[];
  today: Day;
  open: (id: number) => void;
  onClose: () => void;
};

export function RenewDialog({ contract, plans, today, open, onClose }: Props): ReactElement {
  const router = useRouter();
  const plan = plans.find(({ id }) => id === contract.planId);
  const terms = termsOfRenewal(contract, plan, today);
  const form = useForm({
    defaultValues: { price: terms.price },
    rules: () => ({ price: requiredText() }),
    save: ({ price }, key) => renewContractAction({ id: contract.id, price, shownTo: terms.to }, key),
    onSaved({ id, number }): void {
      toast.success(`Renewed as ${number}`);
      open(id);
      router.refresh();
    },
    onRefused({ kind }): void {
      if (kind === "conflict") router.refresh();
    },
    leaves: true,
  });
  return (
    <FormDialog
      form={form}
      title={`Renew ${contract.number}`}
      description={`${contract.name}'s ${contract.brand} ${contract.product}, from ${formatDay(terms.from)} to ${formatDay(terms.to)}: ${describeCover(terms)}.`}
      submitLabel="Renew contract"
      onClose={onClose}
    >
      <FormField
        form={form}
        name="price"
        label="Price, with any GST"
        hint={`It was ${formatRupees(contract.price)}`}
        required
      >
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
    </FormDialog>
  );
}
