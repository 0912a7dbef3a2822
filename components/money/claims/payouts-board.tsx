"use client";

import { Landmark } from "lucide-react";
import { useRouter } from "next/navigation";
import { useQueryStates } from "nuqs";
import { type ReactElement, useState, useTransition } from "react";
import type { ComboboxOption } from "@/components/fields/combobox-options";
import { PageHeader } from "@/components/shell/page-header";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { ExportWorkbook } from "@/components/transfer/exports/export-workbook";
import { ImportPayoutButton } from "@/components/transfer/payouts/import-payout-button";
import { Button } from "@/components/ui/button";
import type { Payout, PayoutFigures, PayoutLine } from "@/lib/money/claims/claim";
import type { BrandAgeing, ClaimList } from "@/lib/money/claims/list-claims";
import type { ListedPayout } from "@/lib/money/claims/payouts";
import type { Day } from "@/lib/values/day";
import type { Page } from "@/lib/values/page";
import { Ageing } from "./ageing";
import { ClaimsList } from "./claims-list";
import { FileList, UnmatchedLines } from "./lists";
import { type Go, type Params, payoutParams, UNFILTERED } from "./params";
import { PayoutSummary } from "./payout-summary";
import { StartDayDialog } from "./start-day-dialog";
import { Toolbar } from "./toolbar";

export type Board = {
  view: Params["view"];
  brands: ComboboxOption<number>[];
  ageing: BrandAgeing[];
  payout: (Payout & { figures: PayoutFigures }) | null;
  claims: ClaimList | null;
  lines: Page<PayoutLine>;
  files: Page<ListedPayout> | null;
  month: string | null;
  today: Day;
};

export function PayoutsBoard(board: Board): ReactElement {
  const { view, brands, ageing, payout, claims, lines, files, month, today } = board;
  const router = useRouter();
  const [stale, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(payoutParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const [starting, setStarting] = useState<{ id?: number; startDay?: Day }>();
  const go: Go = (changes) => void setParams({ page: 1, ...changes });
  const brandId = payout?.brandId ?? params.brandId ?? (ageing.length === 1 ? ageing[0]?.id : undefined);
  const brand = brands.find(({ value }) => value === brandId)?.label;
  const isUnused = ageing.length === 0 && !payout && view === "unpaid" && lines.total === 0;
  const paged = claims ?? files ?? lines;

  function showImported(file: number): void {
    if (file === params.file) router.refresh();
    else go({ ...UNFILTERED, view: "unpaid", brandId: null, file });
  }

  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:px-5">
      <PageHeader title="Brand payouts" description="What each brand has paid, against what it owes">
        {!payout && (
          <Button variant="outline" onClick={() => setStarting({})}>
            Set a start day
          </Button>
        )}
        {!isUnused && (
          <ExportWorkbook
            label="Export differences"
            path="/screen/statement/differences"
            input={{ brandId, payoutId: payout?.id, month }}
            name={`Payout differences ${brand} ${month ?? today}`}
            disabled={stale}
          />
        )}
        <ImportPayoutButton brands={brands} today={today} onImported={showImported} />
      </PageHeader>
      {isUnused ? (
        <EmptyState
          icon={Landmark}
          title="Check a brand's payout against your calls"
          text="Import the file that the brand sends with its payment. Each call then shows as paid, short, over, rejected or missing, and what is unpaid carries forward."
        />
      ) : (
        <>
          {payout && <PayoutSummary payout={payout} onBack={() => go({ ...UNFILTERED, view: "files" })} />}
          <Toolbar board={board} params={params} go={go} />
          {view === "unpaid" && !payout && <Ageing {...{ ageing, params, go }} onStartDay={setStarting} />}
          {claims && <ClaimsList key={`${view} ${payout?.id}`} {...{ claims, params, go, stale, today }} />}
          {files && <FileList rows={files.rows} stale={stale} go={go} />}
          {view === "unmatched" && <UnmatchedLines rows={lines.rows} stale={stale} />}
          <Pagination
            page={paged.page}
            pageSize={paged.pageSize}
            total={paged.total}
            onPage={(page) => go({ page })}
          />
        </>
      )}
      {starting && (
        <StartDayDialog {...{ brands, today }} brand={starting} onClose={() => setStarting(undefined)} />
      )}
    </div>
  );
}
