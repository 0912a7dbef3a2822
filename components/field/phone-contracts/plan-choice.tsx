import { type ReactElement, useId } from "react";
import { CHOICE } from "@/components/field/phone-ui/styles";
import type { PhonePlan } from "@/lib/field/job-events/job-event";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

type Props = { plans: PhonePlan[]; chosen: PhonePlan | undefined; onChange: (plan: PhonePlan) => void };

export function PlanChoice({ plans, chosen, onChange }: Props): ReactElement {
  const group = useId();
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1 font-semibold">Plan</legend>
      {plans.map((plan) => (
        <label key={plan.id} className={`${CHOICE} gap-3 px-3 py-2`}>
          <input
            type="radio"
            name={group}
            className="size-4 shrink-0 accent-primary-strong"
            checked={plan.id === chosen?.id}
            onChange={() => onChange(plan)}
          />
          <span className="wrap-anywhere min-w-0 flex-1">
            <strong className="block">{plan.name}</strong>
            {countOf(plan.months, "month")}, {countOf(plan.visits, "service")}, parts{" "}
            {plan.partsCovered ? "covered" : "extra"}
          </span>
          <strong className="tabular-nums">{formatRupees(plan.price)}</strong>
        </label>
      ))}
    </fieldset>
  );
}
