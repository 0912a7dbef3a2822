"use client";

import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { Combobox } from "@/components/fields/combobox";
import type { ComboboxOption } from "@/components/fields/combobox-options";
import { MonthFilter } from "@/components/fields/month-filter";
import { PageHeader } from "@/components/shell/page-header";
import { ExportStock } from "@/components/stock/catalogue/export-stock";
import { FilterChips } from "@/components/table/filter-chips";
import { SearchBox } from "@/components/table/search-box";
import { ViewSwitch } from "@/components/table/view-switch";
import {
  bandOf,
  type ChallanPage,
  challanNumber,
  type Defective,
  OWED_BANDS,
  type OwedToBrand,
} from "@/lib/stock/defectives/defective";
import type { Day } from "@/lib/values/day";
import { ChallanList } from "./challan-list";
import { DefectiveList } from "./defective-list";
import { OwedTable } from "./owed-table";
import { defectiveParams, type Go, type Params, VIEWS, type View } from "./params";

type Props = {
  /** That the rows were read for. The address runs ahead of it. */
  view: View;
  brands: ComboboxOption<number>[];
  owed: OwedToBrand[];
  defectives: Defective[];
  challans: ChallanPage;
  today: Day;
};

function isShown(each: Defective, view: View, { band, search }: Params, today: Day): boolean {
  const { part, call, engineer, challanId, state } = each;
  const text = [
    part.code,
    part.name,
    call.callNumber,
    call.customerName,
    engineer,
    challanId && challanNumber(challanId),
  ];
  const known = text.filter(Boolean).join("\n").toLowerCase();
  return (
    (view === "owed" || view === "settled" || view === state) &&
    (!band || bandOf(each, today) === band) &&
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => known.includes(word))
  );
}

export function DefectivesBoard({ view, brands, owed, defectives, challans, today }: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(defectiveParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const go: Go = (changes) => void setParams({ page: 1, ...changes });
  const { brandId, band, search } = params;
  const month = params.month ?? today.slice(0, 7);
  const show = view === "settled" ? view : "owed";
  const clear = (): void => go({ brandId: null, band: null, search: "" });

  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:px-5">
      <PageHeader title="Defectives" description="Old parts that the brands want back">
        {view !== "challans" && (
          <ExportStock
            label={show === "owed" ? "Export all owed" : "Export"}
            input={{ sheet: "defectives", show, brandId, month }}
            name={`Defectives ${show} ${show === "owed" ? today : month}`}
            disabled={stale || defectives.length === 0}
          />
        )}
      </PageHeader>
      <div className="flex flex-wrap items-center gap-2">
        <ViewSwitch
          views={Object.entries(VIEWS) as [View, string][]}
          current={params.view}
          onChoose={(chosen) => go({ view: chosen, band: null })}
        />
        {view !== "challans" && (
          <>
            <Combobox
              variant="filter"
              clearable
              placeholder="Brand"
              options={brands}
              value={brandId}
              onChange={(id) => go({ brandId: id })}
            />
            {view === "settled" && (
              <MonthFilter today={today} month={month} onChange={(chosen) => go({ month: chosen })} />
            )}
            <FilterChips
              chips={band ? [{ label: OWED_BANDS[band], remove: () => go({ band: null }) }] : []}
              onClear={clear}
            />
            <SearchBox
              label="Search defectives"
              placeholder="Part, call, engineer or challan"
              value={search}
              onSearch={(text) => go({ search: text })}
              className="max-md:w-full md:ml-auto md:w-64"
            />
          </>
        )}
      </div>
      {view === "owed" && <OwedTable {...{ owed, params, go, today }} />}
      {view === "challans" ? (
        <ChallanList {...{ challans, stale, go }} />
      ) : (
        <DefectiveList
          key={view}
          rows={defectives.filter((each) => isShown(each, view, params, today))}
          all={defectives}
          onClear={brandId || band || search ? clear : undefined}
          {...{ view, stale, today, go }}
          page={params.page}
        />
      )}
    </div>
  );
}
