"use client";

import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { buttonVariants } from "@/components/ui/button-variants";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { countOf } from "@/lib/values/text";
import { Counts, type Totals, totalCounts } from "./counts";
import { Facts } from "./facts";
import { FileList } from "./file-list";
import { HeldChanges } from "./held-changes";
import { ReportLists } from "./report-lists";
import type { FileImport } from "./use-file-import";

function titleOf({ created = 0, updated = 0, duplicates = 0, repeatCustomers = 0 }: Totals): string {
  // A dump that updates calls is expected to hold known ones.
  if (updated === 0 && duplicates + repeatCustomers > 0) return "Duplicate Numbers Found";
  return created + updated > 0 ? "Import Complete" : "Nothing Imported";
}

function summaryOf({ read, created = 0, updated = 0, repeatCustomers = 0 }: Totals, from: string): string {
  if (read === 0) return `${from} has no rows under its headings.`;
  const updates = updated > 0 ? ` and ${countOf(updated, "call")} updated` : "";
  const repeats = repeatCustomers > 0 ? `, with ${countOf(repeatCustomers, "repeat customer")}` : "";
  return `${countOf(created, "call")} created${updates} from ${from}${repeats}.`;
}

function FileResult({ one: { report, drafting, refusal, previewing } }: { one: FileImport }): ReactElement {
  if (!report || !drafting) {
    return <p className="wrap-anywhere">{refusal ?? previewing.failure ?? "This file was not imported."}</p>;
  }
  return (
    <>
      <Facts report={report} />
      <HeldChanges report={report} />
      <ReportLists report={report} onSaveRejected={drafting.saveRejected} brief={report.counts.updated > 0} />
    </>
  );
}

export function ResultDialog({
  imports,
  onClose,
}: {
  imports: FileImport[];
  onClose: () => void;
}): ReactElement {
  const [index, show] = useState(imports.findIndex(({ report }) => report));
  const shown = imports[index];
  const reports = imports.flatMap(({ report }) => report ?? []);
  const counts = totalCounts(reports);
  const from = reports.length > 1 ? countOf(reports.length, "file") : (reports[0]?.fileName ?? "");
  return (
    <Dialog open onOpenChange={onClose}>
      {/* The result is shown once, so a click beside it must not lose it. */}
      <DialogContent className="max-w-3xl" onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>{titleOf(counts)}</DialogTitle>
          <DialogDescription className="wrap-anywhere">{summaryOf(counts, from)}</DialogDescription>
        </DialogHeader>
        <Counts
          figures={[
            { label: "Rows read", count: counts.read },
            { label: "Created", count: counts.created, colour: "text-success" },
            ...(reports.some(({ mode }) => mode.update) || counts.updated
              ? [{ label: "Updated", count: counts.updated, colour: "text-primary-strong" }]
              : []),
            { label: "Duplicates", count: counts.duplicates, colour: "text-warning" },
            { label: "Rejected", count: counts.rejected, colour: "text-danger" },
            ...(counts.messages ? [{ label: "WhatsApp messages", count: counts.messages }] : []),
          ]}
        />
        {shown && (
          <div className="-m-1 flex min-h-0 flex-col gap-4 overflow-y-auto p-1">
            <FileList imports={imports} shown={shown} onShow={show} isOver />
            <FileResult key={index} one={shown} />
          </div>
        )}
        <DialogFooter>
          <Link href="/admin/import-history" className={buttonVariants({ variant: "ghost" })}>
            History and Undo
          </Link>
          <Button autoFocus onClick={onClose}>
            Close
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
