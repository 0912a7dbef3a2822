import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { Combobox } from "@/components/fields/combobox";
import { DayInput } from "@/components/fields/day-input";
import { FormField } from "@/components/form/form-field";
import type { FormKit } from "@/components/form/use-form";
import type { StatusMeaning, StatusOutcome } from "@/lib/directory/masters/outcome";
import { formatDay } from "@/lib/values/day";
import { readTypedDay } from "@/lib/values/typed-day";
import { useCallList } from "../list/list-context";
import { useWorkload } from "../use-workload";

export const NO_ENGINEER = 0;
const UNCHANGED = "Leave as it is";

/** Blank and null leave a field alone. */
export type DispatchValues = { visitDate: string; engineerId: number | null; jobStatusId: number | null };

const OUTCOME_HINTS: Record<StatusOutcome, string> = {
  open: "A closed call is reopened, and loses its GD date unless it has a charge or a commission.",
  finished: "Calls with no GD date get today's.",
  cancelled: "Calls lose their GD date unless they have a charge or a commission.",
};

export function DispatchFields({ form }: { form: FormKit<DispatchValues> }): ReactElement {
  const { choices, today } = useCallList();
  const { visitDate = "", engineerId, jobStatusId } = useWatch({ control: form.control });
  const day = readTypedDay(visitDate) ?? today;
  const workloadOf = useWorkload(day);

  const engineers = choices.engineer
    .filter(({ active }) => active)
    .map(({ id, name }) => ({ value: id, label: name, hint: workloadOf(id) }));
  const statuses = choices.jobStatus
    .filter(({ active }) => active)
    .map(({ id, name, closesCall }) => ({
      value: id,
      label: name,
      hint: closesCall ? "Closes the call" : undefined,
    }));

  function statusHint(): string | undefined {
    const status = choices.jobStatus.find(({ id }) => id === jobStatusId);
    if (status) return OUTCOME_HINTS[status.outcome];
    if (engineerId === null) return undefined;
    const order: StatusMeaning[] = engineerId === NO_ENGINEER ? ["assigned", "open"] : ["open", "assigned"];
    const [from, to] = order.map((wanted) => choices.jobStatus.find(({ meaning }) => meaning === wanted));
    return from && to?.active ? `Calls that are ${from.name} move to ${to.name}.` : undefined;
  }

  return (
    <>
      <FormField form={form} name="visitDate" label="Visit Date">
        {(control, refuse) => <DayInput {...control} today={today} onUnreadable={refuse} />}
      </FormField>
      <FormField
        form={form}
        name="engineerId"
        label="Engineer"
        hint={`Shown with their open calls, and visits on ${formatDay(day)}.`}
      >
        {(control) => (
          <Combobox
            {...control}
            clearable
            placeholder={UNCHANGED}
            options={[...engineers, { value: NO_ENGINEER, label: "No engineer" }]}
          />
        )}
      </FormField>
      <FormField form={form} name="jobStatusId" label="Job Status" hint={statusHint()}>
        {(control) => <Combobox {...control} clearable placeholder={UNCHANGED} options={statuses} />}
      </FormField>
    </>
  );
}
