"use client";

import { FileClock, ReceiptIndianRupee, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { MonthFilter } from "@/components/fields/month-filter";
import type { Seller } from "@/components/service/calls/bills/invoice-row";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { FilterChips } from "@/components/table/filter-chips";
import { Pagination } from "@/components/table/pagination";
import { SearchBox } from "@/components/table/search-box";
import { ViewSwitch } from "@/components/table/view-switch";
import { Button } from "@/components/ui/button";
import type { Estimate } from "@/lib/money/estimates/estimate";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { type Day, formatMonth } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";
import { formatRupees } from "@/lib/values/rupees";
import { ESTIMATE_COLUMNS, INVOICE_COLUMNS } from "./columns";
import { BILL_VIEWS, type BillView, billParams } from "./params";
import { useSheets } from "./use-sheets";

type Props = {
  list: Page<Estimate> | (Page<Invoice> & { net: Money });
  /** Null during a search, which looks through all months. */
  month: string | null;
  seller: Seller;
  today: Day;
};

export function BillsView({ list, month, seller, today }: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(billParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const { openBill, openCall, sheet } = useSheets(seller, today);
  const go = (changes: Partial<typeof params>): void => void setParams({ page: 1, ...changes });
  const clear = (): void => go({ search: "", view: "all" });
  const extra = { seller: seller.legalName, today };

  function empty(): ReactElement {
    if (!("net" in list))
      return (
        <EmptyState
          icon={FileClock}
          title="No open estimates"
          text="An estimate is listed here while it waits for the customer's answer or for its invoice."
        />
      );
    return (
      <EmptyState
        icon={month ? ReceiptIndianRupee : SearchX}
        title={month ? `None in ${formatMonth(month)}` : "No bills match"}
        text={
          month
            ? "Issue a customer's invoice from the call's View, and a brand's from the brand statement."
            : undefined
        }
      >
        {(!month || params.view !== "all") && (
          <Button variant="outline" onClick={clear}>
            Clear all
          </Button>
        )}
      </EmptyState>
    );
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <ViewSwitch
          views={Object.entries(BILL_VIEWS) as [BillView, string][]}
          current={params.view}
          onChoose={(view) => go({ view })}
        />
        {"net" in list && (
          <>
            {month ? (
              <MonthFilter today={today} month={month} onChange={(chosen) => go({ month: chosen })} />
            ) : (
              <FilterChips
                chips={[{ label: `“${params.search}” in all months`, remove: () => go({ search: "" }) }]}
                onClear={clear}
              />
            )}
            <SearchBox
              label="Search bills"
              placeholder="Number, buyer, phone or call"
              value={params.search}
              onSearch={(search) => go({ search })}
              className="md:ml-auto md:w-72"
            />
          </>
        )}
      </div>
      {list.total === 0 ? (
        empty()
      ) : "net" in list ? (
        <>
          <p className="text-muted-foreground tabular-nums">
            Net total <span className="font-semibold text-foreground">{formatRupees(list.net)}</span>:
            invoices less credit notes, without the cancelled.
          </p>
          <DataTable
            label="Bills"
            columns={INVOICE_COLUMNS}
            rows={list.rows.map((row) => ({ ...row, ...extra }))}
            stale={stale}
            onOpen={({ id }) => openBill(id)}
          />
        </>
      ) : (
        <DataTable
          label="Open estimates"
          columns={ESTIMATE_COLUMNS}
          rows={list.rows.map((row) => ({ ...row, ...extra }))}
          stale={stale}
          onOpen={({ callId }) => openCall(callId)}
        />
      )}
      <Pagination
        page={list.page}
        pageSize={list.pageSize}
        total={list.total}
        onPage={(page) => go({ page })}
      />
      {sheet}
    </>
  );
}
