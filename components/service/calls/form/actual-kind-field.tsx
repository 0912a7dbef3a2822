import type { ReactElement } from "react";
import { useController, useWatch } from "react-hook-form";
import { RadioGroup } from "@/components/fields/radio-group";
import type { ActualKind } from "@/lib/service/calls/call";
import { formatRupees } from "@/lib/values/rupees";
import { actualEntry } from "./actual-kind";
import { useCallForm, useFormSetup } from "./form-context";
import type { FormValues } from "./form-values";
import { excessDoubt } from "./money-doubts";
import type { Draft } from "./use-draft";

const OPTIONS: { value: ActualKind; label: string }[] = [
  { value: "amount", label: "An amount" },
  { value: "code", label: "A closure code" },
];

/** It follows Receive from Engineer, on which it depends, and so puts no Tab stop among the call's own fields. */
export function ActualKindField({ draft }: { draft: Draft }): ReactElement | null {
  const form = useCallForm();
  const typed = useWatch() as FormValues;
  const { error } = useController({ control: form.control, name: "actualKind" }).fieldState;
  const { loaded } = draft.basis();
  const { number, kind, mustChoose } = actualEntry(useFormSetup(), typed, loaded);
  if (number === null) return null;
  const effects = {
    amount:
      excessDoubt(number, typed, loaded) ??
      `The office has ${formatRupees(number)}, and the engineer owes only the rest.`,
    code: "It is not money, and takes nothing off what the engineer owes.",
  };
  return (
    <RadioGroup
      legend={`${typed.actualReceive.trim()} in Actual Receive is`}
      options={OPTIONS}
      value={kind}
      onChange={(value) => form.change("actualKind", value)}
      error={mustChoose ? error?.message : undefined}
      hint={kind ? effects[kind] : "An amount comes off what the engineer owes. A code does not."}
    />
  );
}
