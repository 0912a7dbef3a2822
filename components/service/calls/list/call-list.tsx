"use client";

import { ArrowLeft, Inbox, Plus, SearchX, Trash2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, use, useCallback, useMemo, useState } from "react";
import { deskPaths } from "@/components/client/desk";
import { PageHeader } from "@/components/shell/page-header";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { FilterChips } from "@/components/table/filter-chips";
import { LoadFailed } from "@/components/table/load-failed";
import { Pagination } from "@/components/table/pagination";
import { ExportButton } from "@/components/transfer/exports/export-button";
import { ImportButton } from "@/components/transfer/imports/import-button";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { WaitingCustomers } from "@/lib/care/tracking/customer-word";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import type { CallPage } from "@/lib/service/calls/list-calls";
import { type PackedRows, unpackRows } from "@/lib/values/packed-rows";
import { countOf } from "@/lib/values/text";
import type { Outcome } from "@/lib/web/action";
import { SelectionProvider, useSelection } from "../dispatch/selection";
import { useColumns } from "./columns";
import { useCallList } from "./list-context";
import { OpenCallId } from "./open-call";
import { ViewsButton } from "./panel-buttons";
import { PendingBanner } from "./pending-banner";
import { RowIcons } from "./row-actions";
import { useRowSetting } from "./row-setting";
import { Toolbar } from "./toolbar";
import { useFilterChips } from "./use-filter-chips";

const CallSheet = dynamic(() => import("../view/list-sheet").then((module) => module.ListSheet));
const DeleteDialog = dynamic(() => import("./delete-dialog").then((module) => module.DeleteDialog), {
  ssr: false,
});
const SelectionBar = dynamic(
  () => import("../dispatch/selection-bar").then((module) => module.SelectionBar),
  { loading: () => null },
);

type PackedPage = Omit<CallPage, "calls"> & { calls: PackedRows<Call> };

type CallListProps = { result: Outcome<PackedPage>; pendingRequests: WaitingCustomers | null };

export function CallList({ result, pendingRequests }: CallListProps): ReactElement {
  const { filter, clearFilters } = useCallList();
  const chips = useFilterChips();
  const found = useMemo(
    () => (result.ok ? { ...result.data, calls: unpackRows(result.data.calls) } : undefined),
    [result],
  );
  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5 md:pb-2">
      <PageHeader
        title={filter.inBin ? "Bin" : "Call Details"}
        className="shrink-0 max-md:*:w-full max-md:*:first:gap-y-1 max-md:*:first:pr-28 max-md:[&_h1]:leading-10 md:flex-nowrap md:items-start md:*:last:shrink-0 md:*:first:flex-nowrap md:[&_h1]:shrink-0"
        description={
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <ViewsButton />
            <span role="status" className="tabular-nums">
              {found && countOf(found.total, "call")}
            </span>
            <FilterChips chips={chips} onClear={clearFilters} />
          </div>
        }
      >
        <ListActions pendingRequests={pendingRequests} />
      </PageHeader>
      <Toolbar badges={found?.badges} />
      {found && <Rows found={found} filtered={chips.length > 0} />}
      {!result.ok && <LoadFailed what="the calls" message={result.problem.message} />}
      <OpenedCall rows={found?.calls} />
    </div>
  );
}

function OpenedCall({ rows }: { rows?: Call[] }): ReactElement | null {
  const openId = use(OpenCallId);
  return openId ? <CallSheet id={openId} row={rows?.find(({ id }) => id === openId)} /> : null;
}

function ListActions({ pendingRequests }: Pick<CallListProps, "pendingRequests">): ReactElement {
  const { desk, filter, setFilter, andBack } = useCallList();
  if (filter.inBin) {
    return (
      <Button variant="outline" onClick={() => setFilter({ inBin: null })}>
        <ArrowLeft />
        Back to calls
      </Button>
    );
  }
  return (
    <>
      <PendingBanner desk={desk} pending={pendingRequests} />
      {desk.role === "admin" && (
        <Button
          variant="ghost"
          className="max-md:order-last max-md:ml-auto"
          onClick={() => setFilter({ inBin: true })}
        >
          <Trash2 />
          <span className="max-md:sr-only">Bin</span>
        </Button>
      )}
      {hasDuty(desk, "imports") && <ImportButton takesDrops />}
      {hasDuty(desk, "accounts") && <ExportButton filter={filter} />}
      <Button asChild className="max-md:absolute max-md:top-2 max-md:right-3">
        <Link href={andBack(deskPaths(desk).add)}>
          <Plus />
          Add Call
        </Link>
      </Button>
    </>
  );
}

function Rows({ found, filtered }: { found: CallPage; filtered: boolean }): ReactElement {
  const { desk, state, loading, setPage, openCall } = useCallList();
  const [deletingId, setDeletingId] = useState<number>();
  const deleting = found.calls.find(({ id }) => id === deletingId);
  const columns = useColumns(useRowSetting(setDeletingId));
  const openRow = useCallback((call: Call) => openCall(call.id), [openCall]);
  if (found.total === 0) return <NoCalls filtered={filtered} />;
  return (
    <SelectionProvider found={found}>
      <DataTable
        // A new sort of all results ends the one within the page.
        key={state.sort}
        label="Calls"
        columns={columns}
        className={desk.role === "teamLeader" ? "md:[&_:is(td,th):not(:first-child)]:px-1.5" : undefined}
        rows={found.calls}
        stale={loading}
        onOpen={openRow}
        reusesRows
      />
      <RowIcons />
      {deleting && <DeleteDialog call={deleting} onClose={() => setDeletingId(undefined)} />}
      <Pagination page={found.page} pageSize={found.pageSize} total={found.total} onPage={setPage} />
      <WhenSelected />
    </SelectionProvider>
  );
}

function WhenSelected(): ReactElement | null {
  return useSelection().chosen.length > 0 ? <SelectionBar /> : null;
}

function NoCalls({ filtered }: { filtered: boolean }): ReactElement {
  const { desk, filter, clearFilters, loading } = useCallList();
  // While a cleared filter reloads, the empty result is still the filter's.
  if (filtered || loading) {
    return (
      <EmptyState icon={SearchX} title="No calls match" text="Try a shorter search or fewer filters.">
        <Button variant="outline" onClick={clearFilters}>
          Clear filters
        </Button>
      </EmptyState>
    );
  }
  if (filter.inBin) {
    return (
      <EmptyState
        icon={Trash2}
        title="The bin is empty"
        text="Deleted calls wait here to be restored or erased."
      />
    );
  }
  const text = hasDuty(desk, "imports")
    ? "Add the first one, or use Import Excel for a brand's file."
    : undefined;
  return (
    <EmptyState icon={Inbox} title="No calls yet" text={text}>
      <Button asChild variant="outline">
        <Link href={deskPaths(desk).add}>Add a call</Link>
      </Button>
    </EmptyState>
  );
}
