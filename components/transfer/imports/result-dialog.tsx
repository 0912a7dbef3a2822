"use client";

import type { ReactElement } from "react";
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
import type { ImportReport } from "@/lib/transfer/imports/report";
import { countOf } from "@/lib/values/text";
import { Counts } from "./counts";
import { Facts } from "./facts";
import { ReportLists } from "./report-lists";

function titleOf({ counts }: ImportReport): string {
  if (counts.duplicates + counts.repeatCustomers > 0) return "Duplicate Numbers Found";
  return counts.created + counts.updated > 0 ? "Import Complete" : "Nothing Imported";
}

type Props = {
  report: ImportReport;
  onSaveRejected: (report: ImportReport) => Promise<void>;
  onClose: () => void;
};

export function ResultDialog({ report, onSaveRejected, onClose }: Props): ReactElement {
  const { counts, fileName } = report;
  const updates = counts.updated > 0 ? ` and ${countOf(counts.updated, "call")} updated` : "";
  const repeats =
    counts.repeatCustomers > 0 ? `, with ${countOf(counts.repeatCustomers, "repeat customer")}` : "";
  return (
    <Dialog open onOpenChange={onClose}>
      {/* The result is shown once, so a click beside it must not lose it. */}
      <DialogContent className="max-w-3xl" onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>{titleOf(report)}</DialogTitle>
          <DialogDescription className="wrap-anywhere">
            {counts.read === 0
              ? `${fileName} has no rows under its headings.`
              : `${countOf(counts.created, "call")} created${updates} from ${fileName}${repeats}.`}
          </DialogDescription>
        </DialogHeader>
        <Counts
          figures={[
            { label: "Rows read", count: counts.read },
            { label: "Created", count: counts.created, colour: "text-success" },
            ...(report.mode.update
              ? [{ label: "Updated", count: counts.updated, colour: "text-primary-strong" }]
              : []),
            { label: "Duplicates", count: counts.duplicates, colour: "text-warning" },
            { label: "Rejected", count: counts.rejected, colour: "text-danger" },
          ]}
        />
        <div className="-m-1 flex min-h-0 flex-col gap-4 overflow-y-auto p-1">
          <Facts report={report} />
          <ReportLists report={report} onSaveRejected={onSaveRejected} />
        </div>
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
