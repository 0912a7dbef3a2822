import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Link } from "@/components/ui/link";
import { type Carried, type CarryReason, totalOf } from "@/lib/money/commissions/payout";
import { formatRupees } from "@/lib/values/rupees";
import { formatCount } from "@/lib/values/text";
import { callPath } from "../statement-params";

const LISTED = 200;

const REASONS: Record<CarryReason, string> = {
  reassigned: "is no longer his call",
  inBin: "is in the bin",
  commission: "had its commission changed after it was paid",
  advance: "had its advance changed after it was paid",
  shortfall: "Deductions that an earlier payout was too small for",
};

const isCredit = ({ amount }: Carried): boolean => amount.startsWith("-");
const rupees = (amount: string): string => formatRupees(amount.replace("-", ""));

function summary(carried: Carried[]): string {
  const [over, under] = [carried.filter((item) => !isCredit(item)), carried.filter(isCredit)];
  return [
    over.length > 0 && `${rupees(totalOf(over))} overpaid, to be deducted from the next payout`,
    under.length > 0 && `${rupees(totalOf(under))} deducted too much, to be added to the next payout`,
  ]
    .filter(Boolean)
    .join(", and ");
}

/** It belongs to no period, so it shows on every one until a payout settles it. */
export function CarriedNote({ carried }: { carried: Carried[] }): ReactElement | null {
  const desk = useDesk();
  if (carried.length === 0) return null;
  return (
    <details className="shrink-0 rounded-md bg-warning-tint px-3 text-warning print:p-0">
      <summary className="cursor-pointer py-1.5 max-md:py-3 print:list-none">
        Carried forward: {summary(carried)}
      </summary>
      <ul className="mb-2 max-h-48 overflow-y-auto text-foreground print:max-h-none">
        {carried.slice(0, LISTED).map((item) => (
          <li key={`${item.engineerId} ${item.callId}`} className="flex justify-between gap-4 py-0.5">
            <p className="wrap-anywhere">
              <span className="font-medium">{item.engineerName}</span>:{" "}
              {item.callId && (
                <Link
                  href={callPath(desk, { inBin: item.reason === "inBin" || undefined }, item.callId)}
                  className="link"
                >
                  {item.callName}
                </Link>
              )}{" "}
              {item.callId || !isCredit(item)
                ? REASONS[item.reason]
                : "Deducted for a payout that was later reversed"}
            </p>
            <p className="whitespace-nowrap tabular-nums">
              {rupees(item.amount)} {isCredit(item) ? "owed to him" : "overpaid"}
            </p>
          </li>
        ))}
        {carried.length > LISTED && <li>and {formatCount(carried.length - LISTED)} more</li>}
      </ul>
    </details>
  );
}
