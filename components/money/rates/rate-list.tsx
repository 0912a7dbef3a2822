"use client";

import { Plus, SearchX, Tags } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useMemo, useState, useTransition } from "react";
import { Combobox } from "@/components/fields/combobox";
import { optionsOf } from "@/components/fields/master-options";
import { PageHeader } from "@/components/shell/page-header";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { FilterChips } from "@/components/table/filter-chips";
import { Pagination } from "@/components/table/pagination";
import { RateFileButtons } from "@/components/transfer/rates/rate-file-buttons";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import type { RatePage } from "@/lib/money/rates/list-rates";
import { ANY_CALL, APPLY_PATH, RATE_LABELS } from "@/lib/money/rates/rate";
import type { Day } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { countOf } from "@/lib/values/text";
import { rateColumns } from "./columns";
import { SHOWN_KINDS } from "./options";
import { listParams } from "./params";
import { RateDialog } from "./rate-dialog";
import type { RateDraft } from "./rate-values";

type Props = { list: RatePage; choices: CallChoices; today: Day };

const SHOWN = [
  { value: "current", label: "In force today" },
  { value: "dated", label: "All dates" },
  { value: "all", label: "With mistakes too" },
] as const;

export function RateList({ list, choices, today }: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const [draft, setDraft] = useState<RateDraft>();
  const columns = useMemo(
    () => rateColumns((rate) => setDraft({ ...rate, from: today, changes: rate })),
    [today],
  );
  const chips = SHOWN_KINDS.filter((kind) => params[`${kind}Id`]).map((kind) => ({
    label: `${RATE_LABELS[kind]}: ${choices[kind].find(({ id }) => id === params[`${kind}Id`])?.name ?? "unknown"}`,
    remove: () => setParams({ [`${kind}Id`]: null, page: 1 }),
  }));

  return (
    <div className="flex flex-col gap-3 p-3 md:min-h-0 md:flex-1 md:p-4">
      <PageHeader title="Rate cards" description={list.hasRates && countOf(list.total, "rate")}>
        <RateFileButtons hasRates={list.hasRates} />
        {list.hasRates && (
          <Button asChild variant="outline">
            <Link href={APPLY_PATH}>Apply to a period</Link>
          </Button>
        )}
        <Button onClick={() => setDraft({ ...params, from: monthOf(today).from })}>
          <Plus />
          Add rate
        </Button>
      </PageHeader>
      {list.hasRates && (
        <div className="flex flex-wrap items-center gap-2">
          {SHOWN_KINDS.map((kind) => (
            <Combobox
              key={kind}
              variant="filter"
              clearable
              placeholder={RATE_LABELS[kind]}
              options={optionsOf(choices[kind])}
              value={params[`${kind}Id`]}
              onChange={(id) => setParams({ [`${kind}Id`]: id, page: 1 })}
            >
              {RATE_LABELS[kind]}
            </Combobox>
          ))}
          <Combobox
            variant="filter"
            placeholder="Show"
            data-set={params.show !== "dated"}
            options={SHOWN}
            value={params.show}
            onChange={(show) => setParams({ show, page: 1 })}
          />
          <FilterChips chips={chips} onClear={() => setParams(null)} />
        </div>
      )}
      {list.total > 0 && (
        <>
          <DataTable label="Rates" columns={columns} rows={list.rates} stale={stale} />
          <p className="text-muted-foreground text-xs">
            Each amount comes from the most specific rate that has started by a call's GD Date: an engineer
            counts most, then brand, product, service type and warranty.
          </p>
        </>
      )}
      {list.total === 0 && list.hasRates && (
        <EmptyState icon={SearchX} title="No rates match">
          <Button variant="outline" onClick={() => setParams({ ...ANY_CALL, show: "all" })}>
            Show every rate
          </Button>
        </EmptyState>
      )}
      {!list.hasRates && (
        <EmptyState
          icon={Tags}
          title="No rates yet"
          text="Say once what each brand pays and what engineers earn. Service Charge, Incentive and commission then fill themselves when a call is finished."
        >
          <Button variant="outline" onClick={() => setDraft({ from: monthOf(today).from })}>
            Add the first rate
          </Button>
        </EmptyState>
      )}
      {list.total > list.pageSize && <Pagination {...list} onPage={(page) => setParams({ page })} />}
      {draft && <RateDialog {...{ draft, choices, today }} onClose={() => setDraft(undefined)} />}
    </div>
  );
}
