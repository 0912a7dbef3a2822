import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { monthOptions } from "@/components/fields/month-options";
import { FilterChips } from "@/components/table/filter-chips";
import { SearchBox } from "@/components/table/search-box";
import { cn } from "@/components/ui/utils";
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
      <nav aria-label="Lists" className="flex flex-wrap gap-0.5 rounded-md bg-accent p-0.5">
        {views.map(([view, label]) => (
          <button
            key={view}
            type="button"
            aria-current={view === params.view}
            onClick={() => go({ ...UNFILTERED, view, file: payout?.id ?? null })}
            className={cn(
              "h-11 whitespace-nowrap rounded-md px-3 font-medium text-sm md:h-7",
              view === params.view ? "bg-card shadow-xs" : "text-muted-foreground hover:text-foreground",
            )}
          >
            {label}
            {view === "unmatched" && lines.total > 0 && ` (${formatCount(lines.total)})`}
          </button>
        ))}
      </nav>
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
      {month && (
        <Combobox
          variant="filter"
          placeholder="Month"
          options={monthOptions(today, month)}
          value={month}
          onChange={(chosen) => go({ month: chosen })}
        />
      )}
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
