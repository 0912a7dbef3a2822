import type { ReactElement } from "react";
import type { MonthSummary } from "@/lib/money/accountant/month";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";
import { Panel, PanelRows } from "./panel";

export function Received({
  summary: { received, advances },
  startDay,
}: {
  summary: MonthSummary;
  startDay: Day;
}): ReactElement {
  const rows = [
    [
      "Cash",
      "Less refunds. It includes what engineers owe for payments that the bank never had.",
      received.cash,
    ],
    [
      "UPI, card and bank",
      "Less refunds. It includes payments that are still to be confirmed.",
      received.bank,
    ],
    [
      "From brands",
      "Whole payout files, by the day that they were imported, and receipts that you entered",
      received.fromBrands,
    ],
    ["TDS deducted by brands", "As their payout files and your entries give it", received.tds],
    [
      "Advances not yet billed",
      `${countOf(advances.count, "advance")}, on calls and contracts: all that was paid by the month's end, less their invoices`,
      advances.amount,
    ],
  ] as const;
  return (
    <Panel
      title="Money received"
      note={`By the day of each payment. Customers' payments count from ${formatDay(startDay)}, when billing started, and earlier on calls billed here.`}
    >
      <PanelRows rows={rows.map(([name, text, amount]) => ({ name, text, end: formatRupees(amount) }))} />
    </Panel>
  );
}

export function SeriesUsed({ series }: Pick<MonthSummary, "series">): ReactElement {
  return (
    <Panel
      title="Numbers used"
      note="Each series' first and last number in the month. A cancelled number is kept, and counted."
    >
      <PanelRows
        rows={series.map(({ isNote, first, last, count, cancelled }) => ({
          name: first === last ? first : `${first} to ${last}`,
          text: cancelled > 0 ? `${formatCount(cancelled)} cancelled` : "None cancelled",
          end: countOf(count, isNote ? "credit note" : "invoice"),
        }))}
      />
    </Panel>
  );
}
