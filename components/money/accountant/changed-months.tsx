import type { ReactElement } from "react";
import { Warning } from "@/components/service/calls/bills/bill-dialog";
import { Link } from "@/components/ui/link";
import { formatMonth } from "@/lib/values/day";

export function ChangedMonths({ months }: { months: string[] }): ReactElement[] {
  return months.map((month) => (
    <Warning key={month}>
      The money received in{" "}
      <Link href={`/admin/bills/month?month=${month}`} className="underline">
        {formatMonth(month)}
      </Link>{" "}
      has changed since it was locked. Give your accountant its files again, and then lock it again.
    </Warning>
  ));
}
