"use client";

import { FileUp, Undo2 } from "lucide-react";
import { useQueryState } from "nuqs";
import { type ReactElement, useMemo, useState, useTransition } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { pageParam } from "@/components/table/url-parsers";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import type { ImportPage, ListedImport } from "@/lib/transfer/imports/history/list-imports";
import { formatInstant } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import { UndoDialog } from "./undo-dialog";

const COUNTS = [
  ["read", "Rows read"],
  ["created", "Created"],
  ["updated", "Updated"],
  ["duplicates", "Duplicates"],
  ["rejected", "Rejected"],
] as const;

function columnsFor(timeZone: string, open: (row: ListedImport) => void): Column<ListedImport>[] {
  return [
    {
      header: "File",
      meta: { card: "title" },
      cell: ({ row: { original } }) => (
        <div className="flex items-center gap-2 font-medium">
          <span title={original.fileName} className="truncate md:max-w-64">
            {original.fileName}
          </span>
          {original.undoneAt && <Badge title={formatInstant(original.undoneAt, timeZone)}>Undone</Badge>}
        </div>
      ),
    },
    {
      header: "When",
      meta: { className: "tabular-nums" },
      cell: ({ row }) => formatInstant(row.original.at, timeZone),
    },
    { header: "By", cell: ({ row }) => row.original.actorName },
    ...COUNTS.map(
      ([key, header]): Column<ListedImport> => ({
        header,
        meta: { className: "tabular-nums md:text-right" },
        cell: ({ row }) => {
          const count = row.original.counts[key];
          return (
            <span className={cn(count === 0 ? "text-muted-foreground" : key === "rejected" && "text-danger")}>
              {formatCount(count)}
            </span>
          );
        },
      }),
    ),
    {
      header: "Actions",
      meta: { card: "foot", pinned: "right", className: "md:w-px" },
      cell: ({ row: { original } }) =>
        original.undoneAt || original.mayUndo ? (
          <Button variant="outline" size="sm" className="w-full" onClick={() => open(original)}>
            {!original.undoneAt && <Undo2 />}
            {original.undoneAt ? "Details" : "Undo"}
          </Button>
        ) : (
          <span className="text-muted-foreground">An admin can undo it</span>
        ),
    },
  ];
}

export function ImportList({ rows, timeZone, ...paging }: ImportPage & { timeZone: string }): ReactElement {
  const [loading, startTransition] = useTransition();
  const [, setPage] = useQueryState(
    "page",
    pageParam.withOptions({ shallow: false, history: "push", startTransition }),
  );
  const [opened, setOpened] = useState<ListedImport | null>(null);
  const desk = useDesk();
  const columns = useMemo(() => columnsFor(timeZone, setOpened), [timeZone]);
  if (paging.total === 0) {
    return (
      <EmptyState
        icon={FileUp}
        title="No imports yet"
        text="Choose Import Excel on the call list. Each file then appears here, and can be undone."
      >
        <Button variant="outline" asChild>
          <Link href={deskPaths(desk).list}>Go to the call list</Link>
        </Button>
      </EmptyState>
    );
  }
  return (
    <>
      <DataTable label="Imports" columns={columns} rows={rows} stale={loading} />
      <Pagination {...paging} onPage={setPage} />
      {opened && <UndoDialog past={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
