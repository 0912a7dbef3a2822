import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { Combobox } from "@/components/fields/combobox";
import { DayInput } from "@/components/fields/day-input";
import { MoneyInput } from "@/components/fields/money-input";
import { CheckField } from "@/components/form/check-field";
import { FormField, TextField } from "@/components/form/form-field";
import type { FormKit } from "@/components/form/use-form";
import { describePlan, type Plan } from "@/lib/care/contracts/contract";
import { MOST_VISITS, RAISED_DAYS_AHEAD, spreadServices } from "@/lib/care/contracts/term";
import { addDays, type Day, endOfTerm, formatDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { readTypedDay } from "@/lib/values/typed-day";
import { type SaleValues, termValues } from "./sale-values";

const DAYS_SHOWN = 6;

function describeServices(from: Day | null, to: Day | null, visits: number, today: Day): string | undefined {
  if (!from || !to || to < from || !Number.isInteger(visits) || visits < 1 || visits > MOST_VISITS)
    return undefined;
  const due = spreadServices(from, to, visits);
  const days = due.slice(0, DAYS_SHOWN).map(formatDay).join(", ");
  const atOnce = due.filter((day) => day <= addDays(today, RAISED_DAYS_AHEAD)).length;
  const next = atOnce > 0 ? `Selling raises ${countOf(atOnce, "call")} at once.` : "You can move them later.";

  return `Due on ${days}${visits > DAYS_SHOWN ? " and so on" : ""}. ${next}`;
}

export function SaleTerms({
  form,
  plans,
  today,
}: {
  form: FormKit<SaleValues>;
  plans: Plan[];
  today: Day;
}): ReactElement {
  const [planId, from, to, visits] = useWatch({
    control: form.control,
    name: ["planId", "from", "to", "visits"],
  });
  const planOf = (id: number | null): Plan | undefined => plans.find((plan) => plan.id === id);
  const months = planOf(planId)?.months ?? 12;

  function choosePlan(id: number | null): void {
    const terms = id ? termValues(planOf(id), readTypedDay(from) ?? today) : { planId: null };
    for (const [name, value] of Object.entries(terms)) form.change(name as keyof SaleValues, value);
  }

  function startOn(typed: string): void {
    form.change("from", typed);
    const day = readTypedDay(typed);
    if (day) form.change("to", endOfTerm(day, months));
  }

  return (
    <>
      {plans.length > 0 && (
        <FormField form={form} name="planId" label="Plan" className="col-span-full">
          {(control) => (
            <Combobox
              {...control}
              options={plans.map((plan) => ({ value: plan.id, label: plan.name, hint: describePlan(plan) }))}
              onChange={choosePlan}
              placeholder="No plan"
              clearable
            />
          )}
        </FormField>
      )}
      <FormField form={form} name="from" label="First day" required>
        {(control, refuse) => (
          <DayInput {...control} onChange={startOn} today={today} onUnreadable={refuse} />
        )}
      </FormField>
      <FormField form={form} name="to" label="Last day" required>
        {(control, refuse) => <DayInput {...control} today={today} onUnreadable={refuse} />}
      </FormField>
      <FormField form={form} name="price" label="Price, with any GST" required>
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
      <TextField form={form} name="visits" label="Services" inputMode="numeric" required />
      <p className="col-span-full -mt-1 text-muted-foreground text-xs empty:hidden">
        {describeServices(readTypedDay(from), readTypedDay(to), Number(visits), today)}
      </p>
      <CheckField form={form} name="partsCovered" label="Parts are covered" />
    </>
  );
}
