import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { Controller } from "react-hook-form";
import { toast } from "sonner";
import { Combobox } from "@/components/fields/combobox";
import { optionsOf } from "@/components/fields/master-options";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import { REQUIREMENTS } from "@/lib/field/finishing/requirement";
import { describeRule, type Ticks } from "@/lib/field/finishing/rule";
import { addRuleAction } from "./actions";
import { TickBox } from "./tick-box";

export type RuleChoices = Pick<CallChoices, "brand" | "serviceType">;

const BLANK: Ticks & { brandId: number | null; serviceTypeId: number | null } = {
  ...{ brandId: null, serviceTypeId: null },
  ...{ serial: false, photo: false, code: false, signature: false },
};

export function RuleDialog({
  choices,
  onClose,
}: {
  choices: RuleChoices;
  onClose: () => void;
}): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: BLANK,
    save: (values, key) => addRuleAction(values, key),
    onSaved({ rule, isNew }): void {
      toast.success(isNew ? "Rule added" : "Added to the rule that was already there", {
        description: describeRule(rule),
      });
      router.refresh();
      onClose();
    },
    // The lists may hold a value that a colleague has merged away.
    onRefused: ({ fields }) => fields && router.refresh(),
  });

  return (
    <FormDialog
      form={form}
      title="Add rule"
      description="Open jobs follow it too, once the phone has refreshed."
      submitLabel="Save"
      onClose={onClose}
      layout="grid gap-3 sm:grid-cols-2"
    >
      <FormField form={form} name="brandId" label="Brand">
        {(control) => (
          <Combobox {...control} clearable placeholder="Any" options={optionsOf(choices.brand)} />
        )}
      </FormField>
      <FormField form={form} name="serviceTypeId" label="Service Type">
        {(control) => (
          <Combobox {...control} clearable placeholder="Any" options={optionsOf(choices.serviceType)} />
        )}
      </FormField>
      <fieldset className="col-span-full grid grid-cols-2 gap-x-3">
        <legend className="mb-1 font-medium text-sm">Finishing requires</legend>
        {REQUIREMENTS.map((name) => (
          <Controller
            key={name}
            control={form.control}
            name={name}
            render={({ field }) => (
              <TickBox
                requirement={name}
                checked={field.value}
                onCheckedChange={(checked) => {
                  form.change(name, checked === true);
                  form.dismiss();
                }}
              />
            )}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}
