"use client";

import { SearchX } from "lucide-react";
import { useRouter } from "next/navigation";
import { parseAsString, useQueryStates } from "nuqs";
import { type ReactElement, useMemo, useState } from "react";
import { toast } from "sonner";
import { useDesk } from "@/components/client/desk-context";
import { PageHeader } from "@/components/shell/page-header";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { SearchBox } from "@/components/table/search-box";
import { idParam } from "@/components/table/url-parsers";
import { EngineerImportButton } from "@/components/transfer/engineers/engineer-import-button";
import { Button } from "@/components/ui/button";
import type { Offer } from "@/lib/service/coverage/learn";
import type { CrewList, GapReport } from "@/lib/service/coverage/list-coverage";
import type { Day } from "@/lib/values/day";
import { formatDays } from "@/lib/values/day-range";
import { countOf } from "@/lib/values/text";
import { crewColumns } from "./columns";
import { CoverageDialog } from "./coverage-dialog";
import { findCrew } from "./find-crew";
import { GapList } from "./gap-list";
import { LeaveDialog } from "./leave-dialog";
import { GettingStarted, Notices } from "./notices";
import { OffersDialog } from "./offers-dialog";

type Props = CrewList & { report: GapReport; offers: Offer[]; today: Day };

const PARAMS = { engineer: idParam, search: parseAsString.withDefault("") };

export function CoverageView({ crew, catalogue, report, offers, today }: Props): ReactElement {
  const router = useRouter();
  const isAdmin = useDesk().role === "admin";
  const [{ engineer: editedId, search }, setParams] = useQueryStates(PARAMS);
  const [awayId, setAwayId] = useState<number>();
  const [reviewing, setReviewing] = useState(false);
  const columns = useMemo(
    () => crewColumns(today, (engineer) => void setParams({ engineer }), setAwayId),
    [today, setParams],
  );
  const rows = useMemo(
    () => findCrew(crew, search, catalogue, report.areas),
    [crew, search, catalogue, report],
  );
  const [edited, away] = [editedId, awayId].map((id) => crew.find((member) => member.id === id));
  const covered = crew.filter(({ coverage }) => coverage).length;
  const review = (): void => setReviewing(true);

  return (
    <div className="flex flex-col gap-3 p-3 md:min-h-0 md:flex-1 md:p-4">
      <PageHeader
        title="Coverage and Leave"
        description={covered > 0 && `${covered} of ${countOf(crew.length, "engineer")} can be planned`}
      >
        {crew.length > 0 && (
          <SearchBox
            label="Search coverage"
            placeholder="Who covers…"
            className="w-44 md:w-64"
            value={search}
            onSearch={(text) => setParams({ search: text })}
          />
        )}
        {isAdmin && covered > 0 && <EngineerImportButton size="sm" />}
      </PageHeader>
      {covered === 0 && <GettingStarted engineers={crew.length} offers={offers.length} onReview={review} />}
      <Notices crew={crew} offers={covered > 0 ? offers : []} onReview={review} />
      <div className="flex flex-col gap-3 md:min-h-0 xl:flex-row-reverse xl:items-start">
        {covered > 0 && <GapList report={report} />}
        {rows.length > 0 && (
          <DataTable
            label="Engineers"
            columns={columns}
            rows={rows}
            className="min-w-0 xl:max-h-full xl:flex-1"
            onOpen={({ id }) => setParams({ engineer: id })}
          />
        )}
        {rows.length === 0 && crew.length > 0 && (
          <EmptyState icon={SearchX} title="No engineer matches">
            <Button variant="outline" onClick={() => setParams({ search: null })}>
              Clear search
            </Button>
          </EmptyState>
        )}
      </div>
      {edited && (
        <CoverageDialog
          key={edited.id}
          engineer={edited}
          offer={offers.find(({ engineerId }) => engineerId === edited.id)}
          {...{ catalogue, report }}
          onClose={() => setParams({ engineer: null })}
        />
      )}
      {away && (
        <LeaveDialog
          engineer={away}
          onClose={() => setAwayId(undefined)}
          onRemoved={router.refresh}
          onMarked={(leave) => {
            toast.success(`Leave marked for ${away.name}`, { description: formatDays(leave) });
            router.refresh();
          }}
        />
      )}
      {reviewing && <OffersDialog offers={offers} crew={crew} onClose={() => setReviewing(false)} />}
    </div>
  );
}
