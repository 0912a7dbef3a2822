import type { ReactElement, ReactNode } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Link } from "@/components/ui/link";
import { type CallPricing, type Explanation, LACK_LABELS } from "@/lib/money/rates/pricing";
import { APPLY_PATH, describeAmount, describeScope } from "@/lib/money/rates/rate";
import type { Call } from "@/lib/service/calls/call";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import { formatDay } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

function explain({ field, amount, hold, isRated, rate, base }: Explanation, daysTaken: number): string {
  if (!rate) return "Typed or imported.";
  const terms = describeAmount(
    rate,
    field === "serviceCharge" || field === "incentive" ? field : "commission",
  );
  const source = `the rate for ${describeScope(rate.names, "every call")} from ${formatDay(rate.from)}${rate.removedBy ? ", since removed" : ""}`;
  if (amount === null)
    return `None. The call took ${countOf(daysTaken, "day")}, and ${source} pays ${terms}.`;
  const paid = hold && hold !== "typed" ? ` It is ${hold}, so it stays.` : "";
  if (!isRated) return `Typed or imported, while ${source} gives ${terms}.${paid}`;
  return `${terms}${base ? ` of ${formatRupees(base)}` : ""}, by ${source}.${paid}`;
}

function Advice({ pricing: { state, gdDate, lacks, figures } }: { pricing: CallPricing }): ReactNode {
  if (!gdDate) return "Rates go by the GD Date, which is empty.";
  const { from, to } = monthOf(gdDate);
  const apply = (
    <Link href={`${APPLY_PATH}?from=${from}&to=${to}`} className="underline">
      Apply rates to its month
    </Link>
  );
  if (state === "waiting") return <>Not priced by rates. {apply}</>;
  if (lacks.length > 0)
    return (
      <>
        No rate fitted: {lacks.map((lack) => LACK_LABELS[lack]).join(", ")}. {apply}
      </>
    );
  return (
    figures.some(({ hold, rate }) => hold === "typed" && rate) &&
    "Empty a typed figure to hand it back to its rate."
  );
}

type Props = { call: Call; frame: (content: ReactNode) => ReactElement };

/** Which rate gave each figure of the call as it is saved. Nothing, where rates are not in use. */
export function RatesUsed({ call: { id, version }, frame }: Props): ReactElement | null {
  // The version only makes a changed call be asked about again.
  const asked = { id, version };
  const { data: pricing } = useScreenQuery("explainPricing", asked);
  if (!pricing) return null;
  return frame(
    <>
      <dl className="grid gap-x-4 gap-y-1 sm:grid-cols-[auto_1fr]">
        {pricing.figures.map((figure) => (
          <div key={figure.field} className="col-span-full grid grid-cols-subgrid">
            <dt className="text-muted-foreground">{CALL_FIELDS[figure.field].label}</dt>
            <dd className="wrap-anywhere">{explain(figure, pricing.daysTaken)}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted-foreground not-empty:mt-1">
        <Advice pricing={pricing} />
      </p>
    </>,
  );
}
