"use client";

import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { Combobox } from "@/components/fields/combobox";
import { monthOptions } from "@/components/fields/month-options";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { OWNER_LABELS, OWNERS } from "@/lib/stock/catalogue/part";
import type { BrandUse } from "@/lib/stock/reports/summaries";
import { type Day, formatMonth } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import { ExportStock } from "../catalogue/export-stock";
import { figureColumn } from "../catalogue/part-columns";
import { useSeesCosts } from "../catalogue/use-sees-costs";
import { type Months, monthParams, monthsOf } from "./params";
import { amountColumn, countColumn, labelColumn, type ReportRow } from "./totals";

type Row = ReportRow<BrandUse>;

const COUNTS: Column<Row>[] = [
  labelColumn("Brand"),
  {
    id: "month",
    header: "Month",
    cell: ({ row: { original: row } }) => !row.isTotal && formatMonth(row.of[0]?.month ?? ""),
  },
  {
    id: "owner",
    header: "Whose",
    cell: ({ row }) => row.original.of[0] && OWNER_LABELS[row.original.of[0].owner],
  },
  countColumn("Parts fitted", ({ fits }) => fits),
  // One call may have parts in two months, so calls do not add up.
  figureColumn("Calls", ({ of, isTotal }) => !isTotal && formatCount(of[0]?.calls ?? 0)),
];
const WITH_AMOUNTS: Column<Row>[] = [
  ...COUNTS,
  amountColumn("At cost", ({ cost }) => cost),
  amountColumn("At price", ({ price }) => price),
];

function rowsOf(use: BrandUse[]): Row[] {
  const totals = OWNERS.map((owner) => ({
    ...{ id: owner, label: "Total", isTotal: true },
    of: use.filter((entry) => entry.owner === owner),
  }));
  return [
    ...use.map((entry) => ({
      id: [entry.month, entry.brand, entry.owner].join(),
      label: entry.brand,
      of: [entry],
    })),
    ...totals.filter(({ of }) => of.length > 0),
  ];
}

export function PartsUsed({
  use,
  months,
  today,
}: {
  use: BrandUse[];
  months: Months;
  today: Day;
}): ReactElement {
  const withCosts = useSeesCosts();
  const [stale, startTransition] = useTransition();
  const [, setMonths] = useQueryStates(monthParams, { shallow: false, history: "push", startTransition });
  const { from, to } = months;
  const picker = (label: string, value: string, pick: (month: string) => Months): ReactElement => (
    <Combobox
      variant="filter"
      data-set={false}
      placeholder={label}
      options={monthOptions(today, value)}
      value={value}
      onChange={(month) => month && setMonths(pick(month))}
    />
  );

  return (
    <section aria-label="Parts used" className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-2 font-medium text-base max-md:w-full">Parts used</h2>
        {picker("First month", from, (month) => monthsOf({ from: month, to }, today))}
        to
        {picker("Last month", to, (month) =>
          monthsOf({ from: month < from ? null : from, to: month }, today),
        )}
        <div className="md:ml-auto">
          <ExportStock
            label="Export use"
            name={`Parts used ${from}${to === from ? "" : ` to ${to}`}`}
            input={{ sheet: "use", from, to }}
            disabled={use.length === 0}
          />
        </div>
      </div>
      {use.length > 0 ? (
        <DataTable
          label="Use by brand"
          columns={withCosts ? WITH_AMOUNTS : COUNTS}
          rows={rowsOf(use)}
          stale={stale}
        />
      ) : (
        <p className="rounded-md border bg-card px-3 py-6 text-center text-muted-foreground">
          No part was fitted in {from === to ? "this month" : "these months"}.
        </p>
      )}
      <p className="text-muted-foreground text-xs">
        By the call's brand and the day of fitting. A part counts once for each fitting, whatever its
        quantity, and not at all if that was reversed.
        {withCosts &&
          " Amounts are at that day's cost and price. A brand's own part has no price on a call that it pays for."}
      </p>
    </section>
  );
}
