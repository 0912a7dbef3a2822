"use client";

import { Inbox, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { Combobox } from "@/components/fields/combobox";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { Button } from "@/components/ui/button";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { RequestPage } from "@/lib/service/requests/list-requests";
import { REQUEST_STATUSES } from "@/lib/service/requests/request";
import { COLUMNS, type RequestView } from "./columns";
import { listParams } from "./list-params";

type RequestListProps = { found: RequestPage; services: Choice[]; view: RequestView };

export function RequestList({ found, services, view }: RequestListProps): ReactElement {
  const [loading, startTransition] = useTransition();
  const [filter, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const filtered = Boolean(filter.serviceTypeId ?? filter.visitFrom ?? filter.visitTo);

  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5">
        <fieldset aria-label="Request status" className="mr-1.5 flex gap-1.5">
          {REQUEST_STATUSES.map((status) => (
            <Button
              key={status}
              variant="outline"
              size="sm"
              aria-pressed={filter.status === status}
              onClick={() => setParams({ status, page: 1 })}
            >
              {status}
            </Button>
          ))}
        </fieldset>
        <DateRangePicker
          label="Visit Date"
          from={filter.visitFrom}
          to={filter.visitTo}
          today={view.today}
          onChange={(range) =>
            setParams({ visitFrom: range?.from ?? null, visitTo: range?.to ?? null, page: 1 })
          }
        />
        <Combobox
          variant="filter"
          clearable
          placeholder="Service Type"
          options={services.map(({ id, name }) => ({ value: id, label: name }))}
          value={filter.serviceTypeId}
          onChange={(serviceTypeId) => setParams({ serviceTypeId, page: 1 })}
        />
        {filtered && (
          <Button
            variant="ghost"
            size="sm"
            onClick={() => setParams({ serviceTypeId: null, visitFrom: null, visitTo: null, page: 1 })}
          >
            Clear all
          </Button>
        )}
      </div>
      {found.total > 0 ? (
        <DataTable
          label="Call requests"
          className="md:max-h-[60vh]"
          columns={COLUMNS}
          rows={found.requests.map((request) => ({ ...request, view }))}
          stale={loading}
        />
      ) : filtered ? (
        <EmptyState icon={SearchX} title="No requests match" text="Try other dates or another service." />
      ) : (
        <EmptyState
          icon={Inbox}
          title={`No ${filter.status.toLowerCase()} requests`}
          text="Customers send requests from the booking page."
        >
          <Button asChild variant="outline">
            <a href="/book" target="_blank" rel="noreferrer">
              Open the booking page
            </a>
          </Button>
        </EmptyState>
      )}
      <Pagination
        page={found.page}
        pageSize={found.pageSize}
        total={found.total}
        onPage={(page) => setParams({ page })}
      />
    </>
  );
}
