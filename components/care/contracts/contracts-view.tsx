"use client";

import { MessageCircle, Plus } from "lucide-react";
import dynamic from "next/dynamic";
import { useQueryStates } from "nuqs";
import { type ReactElement, useState, useTransition } from "react";
import { useDesk } from "@/components/client/desk-context";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { PageHeader } from "@/components/shell/page-header";
import { Pagination } from "@/components/table/pagination";
import { SearchBox } from "@/components/table/search-box";
import { ViewSwitch } from "@/components/table/view-switch";
import { ImportContractsButton } from "@/components/transfer/contracts/import-contracts-button";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Contract, Plan } from "@/lib/care/contracts/contract";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { formatCount } from "@/lib/values/text";
import { ContractLists, type List } from "./contract-lists";
import { listParams, openParams, VIEWS, type View } from "./params";
import { PlanList } from "./plan-list";

const ContractSheet = dynamic(() => import("./contract-sheet").then((module) => module.ContractSheet), {
  ssr: false,
});
const SaleDialog = dynamic(() => import("./sale-dialog").then((module) => module.SaleDialog), { ssr: false });
const RenewDialog = dynamic(() => import("./renew-dialog").then((module) => module.RenewDialog), {
  ssr: false,
});

const AUDIENCES: Partial<Record<View, string>> = { ending: "contracts", warranties: "warranties" };

/** `view` is the one that `list` was read for, which lags behind the address while the next one loads. */
type Props = { view: View; list: List; plans: Plan[]; overdue: number; range: DayRange; today: Day };

export function ContractsView({ view, list, plans, overdue, range, today }: Props): ReactElement {
  const desk = useDesk();
  const [stale, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const [opened, setOpened] = useQueryStates(openParams, { history: "push" });
  const [selling, setSelling] = useState(false);
  const [renewing, setRenewing] = useState<Contract>();
  const go = (changes: Partial<typeof params>): void => void setParams({ page: 1, ...changes });
  const audience = AUDIENCES[view];
  const labels = { ...VIEWS, ...(overdue > 0 && { overdue: `Overdue (${formatCount(overdue)})` }) };

  function open(contract: number | null): void {
    setSelling(false);
    setRenewing(undefined);
    void setOpened({ contract, sell: null, start: null });
  }

  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5">
      <PageHeader title="Contracts">
        {hasDuty(desk, "imports") && <ImportContractsButton />}
        <Button onClick={() => setSelling(true)}>
          <Plus />
          Sell a contract
        </Button>
      </PageHeader>
      <div className="flex flex-wrap items-center gap-2">
        <ViewSwitch
          views={Object.entries(labels) as [View, string][]}
          current={params.view}
          onChoose={(chosen) => go({ view: chosen })}
        />
        {audience && (
          <DateRangePicker
            label="Ends"
            {...range}
            today={today}
            onChange={(days) => go(days ?? { from: null, to: null })}
          />
        )}
        {audience && desk.role === "admin" && list.total > 0 && !params.search && (
          <Button asChild variant="outline" size="sm">
            <Link href={`/admin/wa-brodcast?${new URLSearchParams({ audience, ...range })}`}>
              <MessageCircle />
              Message them
            </Link>
          </Button>
        )}
        {view !== "plans" && (
          <SearchBox
            label="Search contracts"
            placeholder="Name, mobile, serial or number"
            value={params.search}
            onSearch={(search) => go({ search })}
            className="max-md:w-full md:ml-auto md:w-64"
          />
        )}
      </div>
      {view === "plans" ? (
        <PlanList plans={plans} />
      ) : (
        <>
          <ContractLists
            {...{ view, list, stale, today, open }}
            search={params.search}
            go={go}
            renew={setRenewing}
            sell={(sell, start) => void setOpened({ sell, start })}
          />
          <Pagination
            page={list.page}
            pageSize={list.pageSize}
            total={list.total}
            onPage={(page) => go({ page })}
          />
        </>
      )}
      {opened.contract && (
        <ContractSheet key={opened.contract} id={opened.contract} {...{ today, open }} renew={setRenewing} />
      )}
      {(selling || opened.sell) && (
        <SaleDialog callId={opened.sell} start={opened.start} {...{ plans, today, open }} />
      )}
      {renewing && (
        <RenewDialog contract={renewing} {...{ plans, today, open }} onClose={() => setRenewing(undefined)} />
      )}
    </div>
  );
}
