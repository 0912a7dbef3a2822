import { Printer } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Letterhead } from "@/components/shell/letterhead";
import { IconAction } from "@/components/table/icon-action";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import {
  PAYOUT_METHOD_LABELS,
  type Payout,
  type Payslip,
  type Reckoning,
} from "@/lib/money/commissions/payout";
import { type Day, formatDay } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { LINK } from "../cells";
import { STATEMENT_PATHS, withParams } from "../statement-params";
import { ReversePayout } from "./reverse-payout";

type Props = {
  slip: Payslip;
  period: DayRange;
  days: string;
  today: Day;
  onPaper: boolean;
  onPrint: () => void;
};

export function PayslipCard({ slip, period, days, today, onPaper, onPrint }: Props): ReactElement {
  const { engineerId, engineerName, payouts, due, paidByDate, waiting, holds } = slip;
  return (
    <article
      aria-label={`Payslip of ${engineerName}`}
      className={cn(
        "flex flex-col gap-2 rounded-md border bg-card p-3 print:mb-6 print:break-inside-avoid print:p-5",
        !onPaper && "print:hidden",
      )}
    >
      <Letterhead title="Payslip" note={days} className="hidden print:flex" />
      <div className="flex items-center justify-between gap-2">
        <h2 className="wrap-anywhere font-semibold text-base">
          <Link href={withParams(STATEMENT_PATHS.commission, { engineerId, ...period })} className={LINK}>
            {engineerName}
          </Link>
        </h2>
        <span className="print:hidden">
          <IconAction label={`Print the payslip of ${engineerName}`} icon={Printer} onClick={onPrint} />
        </span>
      </div>
      {payouts.map((payout) => (
        <PaidPart key={payout.id} payout={payout} period={period} />
      ))}
      {due && <Part reckoning={due} heading={<Badge tone="warning">To pay</Badge>} />}
      <dl className="border-t pt-2">
        {paidByDate !== "0.00" && <Line label="Paid earlier, by Commission Date" amount={paidByDate} />}
        {waiting !== "0.00" && <Line label="Overpaid, to deduct from his next payout" amount={waiting} />}
        <Line label={`Cash he still holds on ${formatDay(today)} (not deducted)`} amount={holds} />
      </dl>
      <p className="mt-8 ml-auto hidden w-48 border-foreground border-t text-center print:block">
        Received by
      </p>
    </article>
  );
}

function PaidPart({ payout, period }: { payout: Payout; period: DayRange }): ReactElement {
  const { day, method, reference, paidByName, reversal } = payout;
  const { from, to } = payout.period;
  const facts = [
    formatDay(day),
    PAYOUT_METHOD_LABELS[method],
    reference,
    `by ${paidByName}`,
    (from !== period.from || to !== period.to) && `for ${formatDay(from)} to ${formatDay(to)}`,
  ]
    .filter(Boolean)
    .join(" · ");
  if (reversal) {
    return (
      <p className="wrap-anywhere border-t pt-2 text-muted-foreground text-xs print:hidden">
        <del>
          {formatRupees(payout.amount)} · {facts}
        </del>{" "}
        Reversed on {formatDay(reversal.day)} by {reversal.byName}
      </p>
    );
  }
  const heading = (
    <>
      <Badge tone="success">Paid</Badge>
      <span className="wrap-anywhere flex-1 text-muted-foreground text-xs">{facts}</span>
      <ReversePayout payout={payout} />
    </>
  );
  return <Part reckoning={payout} heading={heading} />;
}

function Part({ reckoning, heading }: { reckoning: Reckoning; heading: ReactNode }): ReactElement {
  const { calls, commission, advances, broughtForward, amount, carriedOn } = reckoning;
  return (
    <div className="border-t pt-2">
      <div className="mb-1 flex items-center gap-2">{heading}</div>
      <dl>
        <Line label={`Commission on ${countOf(calls, "call")}`} amount={commission} />
        <Deduction what="advances" amount={advances} />
        <Deduction what="carried forward" amount={broughtForward} />
        <Line label="Net" amount={amount} className="font-semibold text-base" />
        {carriedOn !== "0.00" && <Line label="Left over for the payout after this" amount={carriedOn} />}
      </dl>
    </div>
  );
}

function Deduction({ what, amount }: { what: string; amount: Money }): ReactElement {
  return (
    <Line label={`${amount.startsWith("-") ? "Plus" : "Less"} ${what}`} amount={amount.replace("-", "")} />
  );
}

function Line({
  label,
  amount,
  className,
}: {
  label: string;
  amount: Money;
  className?: string;
}): ReactElement {
  return (
    <div className={cn("flex justify-between gap-4 py-0.5", className)}>
      <dt>{label}</dt>
      <dd className="whitespace-nowrap tabular-nums">{formatRupees(amount)}</dd>
    </div>
  );
}
