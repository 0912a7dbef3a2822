import type { ReactElement } from "react";
import { useController } from "react-hook-form";
import { Combobox } from "@/components/fields/combobox";
import { DayInput } from "@/components/fields/day-input";
import { MoneyInput } from "@/components/fields/money-input";
import { RadioGroup } from "@/components/fields/radio-group";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import type { Choice } from "@/lib/directory/masters/call-choices";
import { formatRupees } from "@/lib/values/rupees";
import { COUNTER, type PaymentEntry, usePaymentForm } from "./use-payment-form";
import { METHOD_OPTIONS } from "./wording";

const WORDS = {
  payment: {
    title: "Add payment",
    text: {
      call: "Money from the customer. It is added to Receive from Engineer.",
      contract: "Money from the customer, for this contract.",
    },
    who: "Taken by",
    offered: { call: "is due on this call's bills.", contract: "is due." },
  },
  refund: {
    title: "Record refund",
    text: {
      call: "Money given back to the customer. It comes off Receive from Engineer.",
      contract: "Money given back to the customer, on this contract.",
    },
    who: "Given back by",
    offered: { call: "is to be refunded after the credit note.", contract: "is to be refunded." },
  },
};

function consequence(kind: PaymentEntry["kind"], atCounter: boolean, isCash: boolean): string {
  if (atCounter) return "No engineer's debt changes.";
  if (kind === "refund") return "It comes off the cash that the engineer owes.";
  return isCash ? "The engineer owes it until it is handed in." : "It waits for the office to confirm it.";
}

export function PaymentDialog({ engineers, ...entry }: PaymentEntry & { engineers: Choice[] }): ReactElement {
  const { kind, owner, today, offered } = entry;
  const { form, close } = usePaymentForm(entry);
  const method = useController({ control: form.control, name: "method" });
  const atCounter = form.watch("engineerId") === COUNTER;
  const takers = [
    ...engineers
      .filter(({ id }) => id === owner.engineerId)
      .map(({ id, name }) => ({ value: String(id), label: name, hint: "This call's engineer" })),
    { value: COUNTER, label: "The counter" },
    ...engineers
      .filter(({ id, active }) => active && id !== owner.engineerId)
      .map(({ id, name }) => ({ value: String(id), label: name })),
  ];

  return (
    <Dialog open onOpenChange={() => form.sending || close()}>
      <DialogContent className="max-w-xl">
        <DialogHeader>
          <DialogTitle>{WORDS[kind].title}</DialogTitle>
          <DialogDescription>{WORDS[kind].text[owner.what]}</DialogDescription>
        </DialogHeader>
        <Form form={form} autoComplete="off" className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <FormField
            form={form}
            name="amount"
            label="Amount"
            required
            hint={offered && `${formatRupees(offered)} ${WORDS[kind].offered[owner.what]}`}
          >
            {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
          </FormField>
          <RadioGroup
            legend="Method"
            options={METHOD_OPTIONS}
            value={method.field.value}
            onChange={(value) => form.change("method", value)}
            error={method.fieldState.error?.message}
          />
          <FormField
            form={form}
            name="engineerId"
            label={WORDS[kind].who}
            hint={consequence(kind, atCounter, method.field.value === "cash")}
          >
            {(control) => (
              <Combobox {...control} options={takers} onChange={(id) => control.onChange(id ?? COUNTER)} />
            )}
          </FormField>
          <FormField form={form} name="day" label="Day">
            {(control, refuse) => (
              <DayInput {...control} onUnreadable={refuse} today={today} latest={today} />
            )}
          </FormField>
          <TextField
            form={form}
            name="reference"
            label="Reference"
            placeholder="UPI or receipt number, if any"
            className="col-span-full"
          />
          <FormFailure form={form} />
          <DialogFooter className="col-span-full">
            <Button type="button" variant="outline" disabled={form.sending} onClick={close}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={form.sending} className="min-w-20">
              {form.sending && <Spinner />}
              Save
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
