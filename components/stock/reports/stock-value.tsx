"use client";

import { Package } from "lucide-react";
import type { ReactElement } from "react";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { OWNERS, type Owner } from "@/lib/stock/catalogue/part";
import type { BrandStock } from "@/lib/stock/reports/summaries";
import { countOf } from "@/lib/values/text";
import { ExportStock } from "../catalogue/export-stock";
import { useSeesCosts } from "../catalogue/use-sees-costs";
import { amountColumn, countColumn, labelColumn, type ReportRow } from "./totals";

const TITLES: Record<Owner, string> = { centre: "Our stock", brand: "The brands' stock" };

const COUNTS = [
  labelColumn<BrandStock>("Brand"),
  countColumn<BrandStock>("Different parts", ({ parts }) => parts),
];
const WITH_VALUES = [
  ...COUNTS,
  amountColumn<BrandStock>("In the store", ({ inStoreValue }) => inStoreValue),
  amountColumn<BrandStock>("With engineers", ({ withEngineersValue }) => withEngineersValue),
  amountColumn<BrandStock>("Value", ({ value }) => value),
];

function rowsOf(stock: BrandStock[]): ReportRow<BrandStock>[] {
  return [
    ...stock.map((entry) => ({
      id: `brand ${entry.brand ?? ""}`,
      label: entry.brand ?? "No brand",
      of: [entry],
    })),
    { id: "total", label: "Total", of: stock, isTotal: true },
  ];
}

export function StockValue({ stock }: { stock: BrandStock[] }): ReactElement {
  const withCosts = useSeesCosts();
  const withoutCost = stock.reduce((sum, entry) => sum + (entry.withoutCost ?? 0), 0);
  const title = withCosts ? "Stock value" : "Stock held";
  if (stock.length === 0) {
    return (
      <EmptyState
        icon={Package}
        title="Nothing in stock"
        text="Once parts are received, this shows what you hold of each brand."
      >
        <Button asChild variant="outline">
          <Link href="/admin/parts">Open the catalogue</Link>
        </Button>
      </EmptyState>
    );
  }
  return (
    <section aria-label={title} className="space-y-2">
      <div className="flex items-center justify-between gap-2">
        <h2 className="font-medium text-base">{title} today</h2>
        <ExportStock label="Export stock" name={title} input={{ sheet: "value" }} />
      </div>
      <div className="grid gap-3 xl:grid-cols-2">
        {OWNERS.map((owner) => {
          const owned = stock.filter((entry) => entry.owner === owner);
          return (
            <div key={owner} className="min-w-0 space-y-1">
              <h3 className="font-medium text-muted-foreground">{TITLES[owner]}</h3>
              {owned.length > 0 ? (
                <DataTable
                  label={TITLES[owner]}
                  columns={withCosts ? WITH_VALUES : COUNTS}
                  rows={rowsOf(owned)}
                />
              ) : (
                <p>None.</p>
              )}
            </div>
          );
        })}
      </div>
      <p className="text-muted-foreground text-xs">
        {withCosts
          ? "Value is each part's quantity, in the store and with engineers, times its cost in the catalogue today. The brands' stock is theirs, so it is never added to ours."
          : "Parts in the store or with engineers. The export has each part's quantity."}
        {withoutCost > 0 && (
          <span className="text-warning">
            {" "}
            {countOf(withoutCost, "part has", "parts have")} no cost, which counts as ₹0.
          </span>
        )}
      </p>
    </section>
  );
}
