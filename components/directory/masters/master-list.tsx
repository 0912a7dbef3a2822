"use client";

import { Inbox, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { EmptyState } from "@/components/table/empty-state";
import { LoadFailed } from "@/components/table/load-failed";
import { Pagination } from "@/components/table/pagination";
import { SearchBox } from "@/components/table/search-box";
import { EngineerActions } from "@/components/transfer/engineers/engineer-actions";
import { Button } from "@/components/ui/button";
import type { MasterPage } from "@/lib/directory/masters/list-masters";
import { MASTER_TITLES, type MasterKind } from "@/lib/directory/masters/master";
import { countOf } from "@/lib/values/text";
import type { Outcome } from "@/lib/web/action";
import { listParams } from "./list-params";
import { CreateForm } from "./master-forms";
import { MasterTable } from "./master-table";
import { WORDING } from "./wording";

export function MasterList({
  kind,
  result,
}: {
  kind: MasterKind;
  result: Outcome<MasterPage>;
}): ReactElement {
  const [loading, startTransition] = useTransition();
  const [{ search }, setParams] = useQueryStates(listParams, { shallow: false, startTransition });
  const title = WORDING[kind].plural;
  const plural = title.toLowerCase();
  const searchFor = (text: string): void => void setParams({ search: text, page: null, show: null });

  function rows(found: MasterPage): ReactElement {
    if (found.total > 0) {
      return (
        <>
          <MasterTable kind={kind} rows={found.rows} stale={loading} />
          <Pagination
            page={found.page}
            pageSize={found.pageSize}
            total={found.total}
            onPage={(page) => setParams({ page, show: null }, { history: "push" })}
          />
        </>
      );
    }
    if (!search && !loading)
      return <EmptyState icon={Inbox} title={`No ${plural} yet`} text="Add the first one above." />;
    return (
      <EmptyState icon={SearchX} title={`No ${plural} match`}>
        <Button variant="outline" onClick={() => searchFor("")}>
          Clear search
        </Button>
      </EmptyState>
    );
  }

  return (
    <NarrowPage>
      <PageHeader
        title={title}
        description={
          <span role="status">
            {result.ok && countOf(result.data.total, MASTER_TITLES[kind].toLowerCase(), plural)}
          </span>
        }
      >
        {kind === "engineer" && <EngineerActions />}
      </PageHeader>
      <CreateForm kind={kind} onCreated={({ id }) => setParams({ search: null, page: null, show: id })} />
      <SearchBox label={`Search ${plural}`} value={search} onSearch={searchFor} className="md:w-64" />
      {result.ok ? rows(result.data) : <LoadFailed what={`the ${plural}`} message={result.problem.message} />}
    </NarrowPage>
  );
}
