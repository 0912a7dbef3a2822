"use client";

import { type ReactElement, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import { Progress } from "@/components/ui/progress";
import { cn } from "@/components/ui/utils";
import { fieldInfo } from "@/lib/service/calls/fields";
import type { ImportPreview } from "@/lib/transfer/imports/report";
import { countOf, formatCount } from "@/lib/values/text";
import { Counts } from "../counts";
import { ReportLists } from "../report-lists";
import type { Staged } from "../upload";
import type { Drafting } from "../use-draft";
import type { Previewing } from "../use-preview";
import { AbsentFields, ColumnMatches } from "./columns";
import { type ClosesProps, MastersToCreate, type ModeProps, Overrides, ReadingOptions } from "./options";
import { SampleRows } from "./sample-rows";

const NOTICED_WAIT_SECONDS = 3;

type Props = ModeProps &
  ClosesProps & {
    fileName: string;
    drafting: Drafting;
    previewing: Previewing;
    onConfirm: (staged: Staged) => void;
    onCancel: () => void;
  };

function confirmLabel(preview: ImportPreview | null): string {
  const { created = 0, updated = 0 } = preview?.counts ?? {};
  if (updated === 0) return created > 0 ? `Import ${countOf(created, "call")}` : "Import";
  return created > 0
    ? `Import ${formatCount(created)} and update ${formatCount(updated)}`
    : `Update ${countOf(updated, "call")}`;
}

function Status({ drafting, previewing }: Pick<Props, "drafting" | "previewing">): ReactElement {
  const { missing, rowCount } = drafting.draft;
  const { failure, ready, percent, preview } = previewing;
  if (failure) return <p className="text-danger">{failure}</p>;
  if (missing.length > 0)
    return <p>Still needed: {missing.map((field) => fieldInfo(field).label).join(", ")}</p>;
  if (!ready || !preview || drafting.revising) {
    const rows = countOf(rowCount, "row");
    return (
      <div className="max-w-xs space-y-1 tabular-nums">
        <p>{percent === null ? `Checking ${rows}` : `Uploading ${rows}: ${percent}%`}</p>
        <Progress aria-label="Import progress" value={percent} />
      </div>
    );
  }
  if (preview.waitSeconds >= NOTICED_WAIT_SECONDS) {
    return (
      <p className="text-warning">
        Everyone else will wait about {preview.waitSeconds} seconds while this is saved. Choose a quiet
        moment.
      </p>
    );
  }
  const { created, updated } = preview.counts;
  return (
    <p>
      {created + updated > 0 ? "Nothing is saved until you confirm." : "This file adds and changes nothing."}
    </p>
  );
}

export function PreviewDialog({
  fileName,
  drafting,
  previewing,
  onConfirm,
  onCancel,
  ...answers
}: Props): ReactElement {
  const { preview, failure } = previewing;
  const ready = drafting.revising ? null : previewing.ready;
  const counts = preview?.counts;
  const dimmed = cn(preview && !ready && "opacity-60");
  const content = useRef<HTMLDivElement>(null);
  const confirm = useRef<HTMLButtonElement>(null);

  // The daily file then takes only Enter. Focus is not taken from someone who has begun to change things.
  useEffect(() => {
    if (ready && document.activeElement === content.current) confirm.current?.focus();
  }, [ready]);

  return (
    <Dialog open onOpenChange={onCancel}>
      <DialogContent
        ref={content}
        className="h-[50rem] max-w-5xl gap-0 overflow-hidden p-0"
        onInteractOutside={(event) => event.preventDefault()}
        onOpenAutoFocus={(event) => {
          event.preventDefault();
          content.current?.focus();
        }}
      >
        <div className="space-y-3 border-b p-3 md:px-5 md:py-4">
          <DialogHeader>
            <DialogTitle>Import Preview</DialogTitle>
            <DialogDescription className="wrap-anywhere line-clamp-2">
              {fileName}, {countOf(drafting.draft.rowCount, "row")}.
              {drafting.memory && " Read as the last file with these headings was."}
            </DialogDescription>
          </DialogHeader>
          <Counts
            className={dimmed}
            figures={[
              { label: "New", count: counts?.created, colour: "text-success" },
              ...(answers.mode.update
                ? [{ label: "Updated", count: counts?.updated, colour: "text-primary-strong" }]
                : []),
              { label: "Duplicates", count: counts?.duplicates },
              { label: "Repeat customers", count: counts?.repeatCustomers },
              { label: "Rejected", count: counts?.rejected, colour: "text-danger" },
            ]}
          />
        </div>
        <div className="flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-3 md:px-5 md:py-4">
          <ReadingOptions drafting={drafting} {...answers} />
          <AbsentFields drafting={drafting} />
          <ColumnMatches key={drafting.draft.plan.sheet} drafting={drafting} />
          {preview && (
            <>
              <MastersToCreate report={preview} {...answers} />
              <Overrides report={preview} {...answers} />
              <div className={cn("flex flex-col gap-3", dimmed)} inert={!ready}>
                <ReportLists report={preview} onSaveRejected={drafting.saveRejected} brief>
                  <SampleRows preview={preview} />
                </ReportLists>
              </div>
            </>
          )}
        </div>
        <div className="flex flex-wrap items-center gap-2 border-t p-3 md:px-5">
          <div role="status" className="min-w-0 text-muted-foreground max-md:w-full max-md:text-xs md:flex-1">
            <Status drafting={drafting} previewing={previewing} />
          </div>
          <Button variant="outline" onClick={onCancel}>
            Cancel
          </Button>
          <Button
            ref={confirm}
            className="max-md:flex-1"
            disabled={!ready && !failure}
            onClick={() => (ready ? onConfirm(ready) : previewing.retry())}
          >
            {failure ? "Try again" : confirmLabel(preview)}
          </Button>
        </div>
      </DialogContent>
    </Dialog>
  );
}
