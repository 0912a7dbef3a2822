import type { ReactElement } from "react";
import { toast } from "sonner";
import { DayInput } from "@/components/fields/day-input";
import { PhoneInput } from "@/components/fields/phone-input";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField, TextField } from "@/components/form/form-field";
import { dayRule, requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { type DialogHost, useBillForm } from "@/components/service/calls/bills/use-bill-form";
import type { Contract, ContractService } from "@/lib/care/contracts/contract";
import { RAISED_DAYS_AHEAD } from "@/lib/care/contracts/term";
import { type Day, formatDay } from "@/lib/values/day";
import { cancelContractAction, correctContractAction, moveServiceAction } from "./actions";

type Props = DialogHost & { contract: Contract };

export function MoveDialog({
  service,
  today,
  ...host
}: DialogHost & { service: ContractService; today: Day }): ReactElement {
  const { id, dueOn: shown, state } = service;
  const { form, close } = useBillForm({
    ...host,
    defaultValues: { dueOn: shown < today ? today : shown },
    rules: () => ({ dueOn: dayRule }),
    standing: shown,
    save: ({ dueOn }, key, seen) => moveServiceAction({ id, dueOn, shown: seen }, key),
    done: ({ services }) => `Moved to ${formatDay(services.find((each) => each.id === id)?.dueOn ?? null)}`,
  });
  return (
    <FormDialog
      form={form}
      title={`Move the service of ${formatDay(shown)}`}
      description={
        state === "open"
          ? "Its call's visit moves with it."
          : `It becomes a call ${RAISED_DAYS_AHEAD} days before it is due.`
      }
      submitLabel="Move service"
      onClose={close}
    >
      <FormField form={form} name="dueOn" label="Due on" required>
        {(control, refuse) => <DayInput {...control} today={today} onUnreadable={refuse} />}
      </FormField>
    </FormDialog>
  );
}

export function CorrectDialog({ contract, onChanged, onClose }: Props): ReactElement {
  const { id, number, mobile, name, address, model, serial } = contract;
  const form = useForm({
    defaultValues: { mobile, name, address: address ?? "", model: model ?? "", serial: serial ?? "" },
    rules: () => ({ mobile: requiredText(), name: requiredText() }),
    save: (_values, _key, changes) => correctContractAction({ id, ...changes }),
    onSaved(): void {
      toast.success(`${number} saved`);
      onChanged();
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={`Correct ${number}`}
      description="Its services' open calls change with it, and its invoice does not. For other terms, cancel it and sell another."
      submitLabel="Save"
      onClose={onClose}
    >
      <FormField form={form} name="mobile" label="Mobile Number" required className="max-sm:col-span-full">
        {(control) => <PhoneInput {...control} />}
      </FormField>
      <TextField form={form} name="name" label="Customer Name" required className="max-sm:col-span-full" />
      <TextField form={form} name="address" label="Address" className="col-span-full" />
      <TextField form={form} name="model" label="Model" />
      <TextField form={form} name="serial" label="Serial" />
    </FormDialog>
  );
}

export function CancelDialog({ contract: { id, number }, ...host }: Props): ReactElement {
  const { form, close } = useBillForm({
    ...host,
    defaultValues: { reason: "" },
    rules: () => ({ reason: requiredText("Say why") }),
    save: ({ reason }, key) => cancelContractAction({ id, reason }, key),
    done: () => `Cancelled ${number}`,
  });
  return (
    <FormDialog
      form={form}
      title={`Cancel ${number}?`}
      description="The cover ends and its services' open calls are cancelled, which cannot be undone. Any invoice and payments stay, for you to credit or refund."
      submitLabel="End the contract"
      onClose={close}
    >
      <TextField form={form} name="reason" label="Reason" required className="col-span-full" />
    </FormDialog>
  );
}
