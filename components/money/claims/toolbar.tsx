import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { MonthFilter } from "@/components/fields/month-filter";
import { FilterChips } from "@/components/table/filter-chips";
import { SearchBox } from "@/components/table/search-box";
import { ViewSwitch } from "@/components/table/view-switch";
import { AGES } from "@/lib/money/claims/claim";
import { formatCount } from "@/lib/values/text";
import { type Go, type Params, UNFILTERED, VIEWS } from "./params";
import type { Board } from "./payouts-board";

const FILE_VIEWS = { unpaid: "Calls", unmatched: VIEWS.unmatched };

export function Toolbar({ board, params, go }: { board: Board; params: Params; go: Go }): ReactElement {
  const { payout, lines, brands, claims, month, today } = board;
  const views = Object.entries(payout ? FILE_VIEWS : VIEWS) as [Params["view"], string][];
  const age = AGES.find(({ key }) => key === params.age);
  return (
    <div className="flex flex-wrap items-center gap-2">
      <ViewSwitch
        views={views.map(([view, label]) => [
          view,
          view === "unmatched" && lines.total > 0 ? `${label} (${formatCount(lines.total)})` : label,
        ])}
        current={params.view}
        onChoose={(view) => go({ ...UNFILTERED, view, file: payout?.id ?? null })}
      />
      {!payout && (
        <Combobox
          variant="filter"
          clearable
          placeholder="Brand"
          options={brands}
          value={params.brandId}
          onChange={(brandId) => go({ brandId })}
        />
      )}
      {month && <MonthFilter today={today} month={month} onChange={(chosen) => go({ month: chosen })} />}
      <FilterChips
        chips={age ? [{ label: age.label, remove: () => go({ age: null }) }] : []}
        onClear={() => go({ age: null, state: null, brandId: null, search: "" })}
      />
      {claims && (
        <SearchBox
          label="Search claims"
          placeholder="Call number or customer"
          value={params.search}
          onSearch={(search) => go({ search })}
          className="md:ml-auto"
        />
      )}
    </div>
  );
}
