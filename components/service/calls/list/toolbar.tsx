"use client";

import { ListFilter } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Combobox } from "@/components/fields/combobox";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";
import { hasDuty } from "@/lib/platform/access/duties";
import type { CallPage } from "@/lib/service/calls/list-calls";
import { formatCount } from "@/lib/values/text";
import { CallSearch } from "./call-search";
import { DROPDOWN_FILTERS, QUICK_FILTERS, RANGE_FILTERS } from "./filter-labels";
import { useCallList } from "./list-context";
import { DisplayButton } from "./panel-buttons";
import { PincodeFilter } from "./pincode-filter";
import { RouteFilter } from "./route-filter";

export function Toolbar({ badges }: { badges?: CallPage["badges"] }): ReactElement {
  const { desk, filter, setFilter } = useCallList();
  const mine = filter.teamLeaderId === desk.id;
  const [shownOnPhone, setShownOnPhone] = useState(false);
  const group = cn(
    "flex flex-wrap items-center gap-1.5 max-md:order-1 md:[&>button]:px-2",
    !shownOnPhone && "max-md:hidden",
  );
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <CallSearch />
      <Button
        variant="outline"
        className="md:hidden"
        aria-expanded={shownOnPhone}
        onClick={() => setShownOnPhone(!shownOnPhone)}
      >
        <ListFilter />
        Filters
      </Button>
      <div className={cn(group, "max-md:w-full")}>
        <QuickFilters badges={badges} />
      </div>
      <div className="md:ml-auto">
        <DisplayButton />
      </div>
      <div className={cn(group, "w-full")}>
        <RangeFilters />
        <DropdownFilters />
        <RouteFilter />
        <PincodeFilter />
        {desk.role === "teamLeader" && (
          <Button
            variant="outline"
            size="sm"
            aria-pressed={mine}
            onClick={() => setFilter({ teamLeaderId: mine ? null : desk.id })}
          >
            Mine
          </Button>
        )}
      </div>
    </div>
  );
}

function QuickFilters({ badges }: { badges?: CallPage["badges"] }): ReactElement[] {
  const { filter, setFilter, desk } = useCallList();
  const handlesMoney = hasDuty(desk, "cash") || hasDuty(desk, "accounts");
  const offered = QUICK_FILTERS.filter(({ key }) => handlesMoney || key !== "mismatched");
  return offered.map(({ key, label }) => {
    const count = key === "noEngineer" || key === "mismatched" ? badges?.[key] : undefined;
    return (
      <Button
        key={key}
        variant="outline"
        size="sm"
        aria-pressed={filter[key] === true}
        onClick={() => setFilter({ [key]: filter[key] ? null : true })}
      >
        {label}
        {count !== undefined && (
          <Badge tone={count > 0 ? "warning" : "neutral"} className="-mr-1 h-4.5">
            {formatCount(count)}
          </Badge>
        )}
      </Button>
    );
  });
}

function RangeFilters(): ReactElement[] {
  const { filter, setFilter, today } = useCallList();
  return RANGE_FILTERS.map(({ from, to, label }) => (
    <DateRangePicker
      key={label}
      label={label}
      from={filter[from]}
      to={filter[to]}
      today={today}
      onChange={(range) => setFilter({ [from]: range?.from ?? null, [to]: range?.to ?? null })}
    />
  ));
}

/** Each keeps its label when set, so that the line never wraps. The chip names the value. */
function DropdownFilters(): ReactElement[] {
  const { filter, setFilter, choices, desk } = useCallList();
  const offered = DROPDOWN_FILTERS.filter(({ key }) => desk.role === "admin" || key !== "teamLeaderId");
  return offered.map(({ key, label, choices: kind }) => (
    <Combobox
      key={key}
      variant="filter"
      clearable
      placeholder={label}
      options={choices[kind]
        .filter(({ id, active }) => active || id === filter[key])
        .map(({ id, name }) => ({ value: id, label: name }))}
      value={filter[key]}
      onChange={(id) => setFilter({ [key]: id })}
    >
      {label}
    </Combobox>
  ));
}
