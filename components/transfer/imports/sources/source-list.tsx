"use client";

import { FileUp, Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { IconAction } from "@/components/table/icon-action";
import type { Source } from "@/lib/transfer/imports/sources/source";
import { forgetSourceAction } from "./actions";
import { SourceSheet } from "./source-sheet";

function columnsFor(open: (id: number) => void): Column<Source>[] {
  return [
    {
      header: "Source",
      meta: { card: "title", className: "font-medium" },
      cell: ({ row }) => clipped(row.original.name),
    },
    { header: "Latest file", cell: ({ row }) => clipped(row.original.fileName) },
    {
      header: "Call number",
      cell: ({ row }) => row.original.columns.find(({ field }) => field === "callNumber")?.heading ?? "None",
    },
    {
      header: "Actions",
      meta: { card: "foot", pinned: "right", className: "md:w-px" },
      cell: ({ row: { original } }) => (
        <div className="flex gap-1">
          <IconAction label={`Correct ${original.name}`} icon={Pencil} onClick={() => open(original.id)} />
          <ConfirmedAction
            label={`Forget ${original.name}`}
            icon={Trash2}
            title="Forget this source"
            question="Its next file will be asked about afresh."
            note={`${original.name} loses its columns and words. Its calls and imports stay.`}
            action={() => forgetSourceAction(original.id)}
            done="Source forgotten"
          />
        </div>
      ),
    },
  ];
}

export function SourceList({ sources }: { sources: Source[] }): ReactElement {
  const [openId, open] = useState<number | null>(null);
  const columns = useMemo(() => columnsFor(open), []);
  const opened = sources.find(({ id }) => id === openId);
  if (sources.length === 0) {
    return (
      <EmptyState
        icon={FileUp}
        title="No sources yet"
        text="Import a brand's file from the call list. Its columns and words are then remembered here."
      />
    );
  }
  return (
    <>
      <DataTable label="Sources" columns={columns} rows={sources} onOpen={({ id }) => open(id)} />
      {opened && <SourceSheet source={opened} onClose={() => open(null)} />}
    </>
  );
}
