import type { ReactElement } from "react";
import { Warning } from "@/components/service/calls/bills/bill-dialog";
import { Link } from "@/components/ui/link";
import type { LateMoney } from "@/lib/money/accountant/late-money";
import { formatDay, formatMonth } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { formatCount } from "@/lib/values/text";

export function ChangedMonths({ months }: { months: LateMoney[] }): ReactElement[] {
  return months.map(({ month, lockedOn, count, entries }) => (
    <Warning key={month}>
      The money received in{" "}
      <Link href={`/admin/bills/month?month=${month}`} className="underline">
        {formatMonth(month)}
      </Link>{" "}
      has changed since it was locked. Give your accountant its files again, and then lock it again.
      {count > 0 && <span className="mt-1 block">Entered since it was locked on {formatDay(lockedOn)}:</span>}
      {entries.map(({ what, amount, on, day }, index) => (
        <span key={index} className="block pl-3 tabular-nums">
          {[what, amount && formatRupees(amount), on, `dated ${formatDay(day)}`].filter(Boolean).join(" · ")}
        </span>
      ))}
      {count > entries.length && (
        <span className="block pl-3">and {formatCount(count - entries.length)} more</span>
      )}
    </Warning>
  ));
}
