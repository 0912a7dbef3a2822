import { useQueryState } from "nuqs";
import { type ReactElement, useEffect, useMemo } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { Pagination } from "@/components/table/pagination";
import { pageParam } from "@/components/table/url-parsers";
import { Badge } from "@/components/ui/badge";
import type { Broadcast } from "@/lib/messaging/broadcasts/broadcast";
import { fillText } from "@/lib/messaging/whatsapp/template";
import { formatInstant } from "@/lib/values/day";
import { describeAudience, describeCounts, POLL_MS, STATE_LOOKS } from "./wording";

function columnsFor(timeZone: string): Column<Broadcast>[] {
  return [
    {
      header: "Template",
      meta: { card: "title", className: "font-medium" },
      cell: ({ row }) => row.original.templateName,
    },
    {
      header: "Message",
      cell: ({ row: { original } }) =>
        clipped(fillText(original.template.body, "body", original.sample?.values ?? {}), "md:max-w-72"),
    },
    {
      header: "Audience",
      meta: { className: "tabular-nums" },
      cell: ({ row: { original } }) => original.range && describeAudience(original.range),
    },
    {
      header: "When",
      meta: { className: "tabular-nums" },
      cell: ({ row }) => formatInstant(row.original.at, timeZone),
    },
    { header: "By", cell: ({ row }) => row.original.actorName },
    {
      header: "Status",
      cell: ({ row: { original } }) => (
        <Badge tone={STATE_LOOKS[original.state].tone}>{STATE_LOOKS[original.state].label}</Badge>
      ),
    },
    { header: "Outcome", cell: ({ row }) => describeCounts(row.original.counts) },
  ];
}

type BroadcastHistoryProps = {
  timeZone: string;
  /** Keeps reading while a broadcast is open, since it may be new or be started again. */
  live: boolean;
  onOpen: (id: number) => void;
};

export function BroadcastHistory({ timeZone, live, onOpen }: BroadcastHistoryProps): ReactElement | null {
  const [page, setPage] = useQueryState("page", pageParam);
  const { data, error, mutate } = useScreenQuery("listBroadcasts", { page }, { keepPreviousData: true });
  const moving = live || data?.rows.some(({ state }) => state === "sending");
  // On a host without a timer these reads are what keeps a broadcast going, so they go on in a hidden tab.
  useEffect(() => {
    const timer = setInterval(() => mutate(), moving ? 3 * POLL_MS : 30 * POLL_MS);
    mutate();
    return () => clearInterval(timer);
  }, [moving, mutate]);
  const columns = useMemo(() => columnsFor(timeZone), [timeZone]);
  if (!error && !data?.total) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-medium text-base">History</h2>
      {error && (
        <p role="alert" className="text-danger">
          Could not load the history. {error.message}
        </p>
      )}
      {data && (
        <>
          <DataTable label="Broadcasts" columns={columns} rows={data.rows} onOpen={({ id }) => onOpen(id)} />
          <Pagination page={data.page} pageSize={data.pageSize} total={data.total} onPage={setPage} />
        </>
      )}
    </section>
  );
}
