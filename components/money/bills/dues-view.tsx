"use client";

import { CircleCheck } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { PaidTwice } from "@/components/money/billing/paid-twice";
import type { Seller } from "@/components/service/calls/bills/invoice-row";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { FilterChips } from "@/components/table/filter-chips";
import { Pagination } from "@/components/table/pagination";
import { ViewSwitch } from "@/components/table/view-switch";
import { AGES } from "@/lib/money/claims/claim";
import type { listContractDues } from "@/lib/money/contracts/contract-dues";
import type { listUnbilledJobs, listUnpaidInvoices } from "@/lib/money/invoices/dues";
import type { Day } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import { UNPAID_COLUMNS } from "./columns";
import { ContractDues } from "./contract-dues";
import { DueFigures } from "./due-figures";
import { dueParams, PAYER_LABELS } from "./params";
import { UnbilledJobs } from "./unbilled-jobs";
import { useSheets } from "./use-sheets";

type Props = {
  view: "unpaid" | "unbilled" | "contracts";
  unpaid: Awaited<ReturnType<typeof listUnpaidInvoices>>;
  unbilled: Awaited<ReturnType<typeof listUnbilledJobs>>;
  contracts: Awaited<ReturnType<typeof listContractDues>>;
  startDay: Day;
  seller: Seller;
  today: Day;
};

const UNFILTERED = { payer: null, age: null };

export function DuesView({
  view,
  unpaid,
  unbilled,
  contracts,
  startDay,
  seller,
  today,
}: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(dueParams, { shallow: false, history: "push", startTransition });
  const { openBill, openCall, sheet } = useSheets(seller, today);
  const go = (changes: Partial<typeof params>): void => void setParams({ page: 1, ...changes });
  const { ageing } = unpaid;
  const owing = ageing.customers.all.count + ageing.brands.all.count;
  const age = AGES.find(({ key }) => key === params.age);
  const chips = [
    ...(params.payer ? [{ label: PAYER_LABELS[params.payer], remove: () => go({ payer: null }) }] : []),
    ...(age ? [{ label: age.label, remove: () => go({ age: null }) }] : []),
  ];
  const { page, pageSize, total } = { unpaid, unbilled, contracts }[view];
  const ofContracts: [Props["view"], string][] =
    contracts.total > 0 || view === "contracts"
      ? [["contracts", `Contracts (${formatCount(contracts.total)})`]]
      : [];

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <ViewSwitch
          views={[
            ["unpaid", `Unpaid bills (${formatCount(owing)})`],
            ["unbilled", `Paid but not billed (${formatCount(unbilled.total)})`],
            ...ofContracts,
          ]}
          current={params.view}
          onChoose={(chosen) => go({ ...UNFILTERED, view: chosen })}
        />
        <FilterChips chips={chips} onClear={() => go(UNFILTERED)} />
      </div>
      <PaidTwice invoices={unpaid.paidTwice} />
      {view === "unpaid" && owing > 0 && <DueFigures ageing={ageing} shown={params} go={go} />}
      {view === "contracts" ? (
        <ContractDues {...contracts} stale={stale} />
      ) : view === "unbilled" ? (
        <UnbilledJobs
          jobs={unbilled.rows}
          amount={unbilled.amount}
          onOpen={openCall}
          {...{ startDay, stale }}
        />
      ) : total === 0 ? (
        <EmptyState
          icon={CircleCheck}
          title={owing > 0 ? "No unpaid bills match" : "Nothing is unpaid"}
          text="An invoice is listed here, by the days since its date, until it is paid or credited."
        />
      ) : (
        <DataTable
          label="Unpaid bills"
          columns={UNPAID_COLUMNS}
          rows={unpaid.rows.map((row) => ({ ...row, seller: seller.legalName, today }))}
          stale={stale}
          onOpen={({ id }) => openBill(id)}
        />
      )}
      <Pagination {...{ page, pageSize, total }} onPage={(chosen) => go({ page: chosen })} />
      {sheet}
    </>
  );
}
