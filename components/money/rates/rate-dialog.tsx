import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { Combobox } from "@/components/fields/combobox";
import { DayInput } from "@/components/fields/day-input";
import { optionsOf } from "@/components/fields/master-options";
import { MoneyInput } from "@/components/fields/money-input";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField, TextField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import { RATE_LABELS } from "@/lib/money/rates/rate";
import { type Day, formatDay } from "@/lib/values/day";
import { addRateAction } from "./actions";
import { SHOWN_KINDS } from "./options";
import { doubtsOf, type RateDraft, valuesOf } from "./rate-values";

type Props = { draft: RateDraft; choices: CallChoices; today: Day; onClose: () => void };

export function RateDialog({ draft, choices, today, onClose }: Props): ReactElement {
  const router = useRouter();
  const { changes } = draft;
  const form = useForm({
    defaultValues: valuesOf(draft),
    rules: () => ({ from: dayRule }),
    doubts: (values) => doubtsOf(draft, values),
    save: (values, key) => addRateAction({ ...values, changesId: changes?.id }, key),
    onSaved({ rate, isNew }): void {
      const description =
        rate.from <= today && "Calls already finished take it when you apply rates to their period.";
      if (isNew) toast.success("Rate saved", { description });
      else toast.info("This rate was already recorded, so nothing was added.");
      onClose();
      router.refresh();
    },
  });
  const money = (name: "serviceCharge" | "incentive" | "commission", hint: string): ReactElement => (
    <FormField form={form} name={name} label={RATE_LABELS[name]} hint={hint}>
      {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
    </FormField>
  );

  return (
    <FormDialog
      form={form}
      title={changes ? "Change rate" : "Add rate"}
      description={
        changes
          ? `Earlier calls keep the old rate. To correct it instead, give its own day, ${formatDay(changes.from)}.`
          : "Say which calls it is for, and give at least one amount."
      }
      submitLabel="Save"
      onClose={onClose}
      className="max-w-xl"
    >
      {SHOWN_KINDS.map((kind) => (
        <FormField key={kind} form={form} name={`${kind}Id`} label={RATE_LABELS[kind]}>
          {(control) => (
            <Combobox
              {...control}
              clearable
              disabled={Boolean(changes)}
              placeholder="Any"
              options={optionsOf(choices[kind])}
            />
          )}
        </FormField>
      ))}
      <FormField form={form} name="from" label="From" required>
        {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} />}
      </FormField>
      <h3 className="col-span-full border-t pt-3 font-medium">What the brand pays</h3>
      {money("serviceCharge", "Where the warranty is marked Brand pays")}
      <div />
      {money("incentive", "For finishing quickly")}
      <TextField
        form={form}
        name="withinDays"
        label={RATE_LABELS.withinDays}
        inputMode="numeric"
        hint="Call Date to GD Date. 0 is the same day."
      />
      <h3 className="col-span-full border-t pt-3 font-medium">What the engineer earns</h3>
      {money("commission", "A flat amount for each call")}
      <TextField
        form={form}
        name="commissionPercent"
        label={RATE_LABELS.commissionPercent}
        inputMode="decimal"
        hint="Of the service charge where the brand pays, else of the payments less Part Amount"
      />
    </FormDialog>
  );
}
