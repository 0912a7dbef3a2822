"use client";

import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import { cn } from "@/components/ui/utils";
import { countOf, formatCount } from "@/lib/values/text";
import { Counts, type Totals, totalCounts } from "../counts";
import { FileList } from "../file-list";
import { type FileImport, isWaiting } from "../use-file-import";
import { FilePreview } from "./file-preview";
import { Status } from "./status";

type Props = { imports: FileImport[]; onConfirm: () => void; onCancel: () => void };

function confirmLabel({ created = 0, updated = 0 }: Totals): string {
  if (updated === 0) return created > 0 ? `Import ${countOf(created, "call")}` : "Import";
  return created > 0
    ? `Import ${formatCount(created)} and update ${formatCount(updated)}`
    : `Update ${countOf(updated, "call")}`;
}

function description(imports: FileImport[]): string {
  const [only, second] = imports;
  const rows = imports.reduce((sum, { drafting }) => sum + (drafting?.draft.rowCount ?? 0), 0);
  if (second) return `${countOf(imports.length, "file")}, ${countOf(rows, "row")}. Each is its own import.`;
  const source = only?.drafting?.source;
  return `${only?.file.name}, ${countOf(rows, "row")}.${source ? ` Read as the last file from ${source.name} was.` : ""}`;
}

export function PreviewDialog({ imports, onConfirm, onCancel }: Props): ReactElement {
  const waiting = imports.filter(isWaiting);
  const failed = waiting.filter(({ previewing }) => previewing.failure);
  const [index, show] = useState(() => {
    const pressing =
      failed[0] ?? waiting.find(({ drafting }) => drafting?.draft.missing.length) ?? waiting[0];
    return pressing ? imports.indexOf(pressing) : 0;
  });
  const shown = imports[index];
  const isReady = waiting.length > 0 && waiting.every((one) => one.isReady);
  const counts = totalCounts(waiting.flatMap(({ previewing }) => previewing.preview ?? []));
  const content = useRef<HTMLDivElement>(null);
  const confirm = useRef<HTMLButtonElement>(null);

  // The daily files then take only Enter. Focus is not taken from someone who has begun to change things.
  useEffect(() => {
    if (isReady && document.activeElement === content.current) confirm.current?.focus();
  }, [isReady]);

  function retry(): void {
    for (const { previewing } of failed) previewing.retry();
  }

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
              {description(imports)}
            </DialogDescription>
          </DialogHeader>
          <Counts
            className={cn(counts.read !== undefined && !isReady && "opacity-60")}
            figures={[
              { label: "New", count: counts.created, colour: "text-success" },
              ...(waiting.some(({ answers }) => answers.mode.update) || counts.updated
                ? [{ label: "Updated", count: counts.updated, colour: "text-primary-strong" }]
                : []),
              { label: "Duplicates", count: counts.duplicates },
              { label: "Repeat customers", count: counts.repeatCustomers },
              { label: "Rejected", count: counts.rejected, colour: "text-danger" },
              ...(counts.messages ? [{ label: "WhatsApp messages", count: counts.messages }] : []),
            ]}
          />
        </div>
        {shown && (
          <div className="flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-3 md:px-5 md:py-4">
            <FileList imports={imports} shown={shown} onShow={show} />
            <FilePreview key={index} one={shown} />
          </div>
        )}
        <div className="flex flex-wrap items-center gap-2 border-t p-3 md:px-5">
          <div role="status" className="min-w-0 text-muted-foreground max-md:w-full max-md:text-xs md:flex-1">
            <Status
              waiting={waiting}
              isSeveral={imports.length > 1}
              changesCalls={!!(counts.created || counts.updated)}
            />
          </div>
          <Button variant="outline" onClick={onCancel}>
            Cancel
          </Button>
          <Button
            ref={confirm}
            className="max-md:flex-1"
            disabled={!isReady && failed.length === 0}
            onClick={isReady ? onConfirm : retry}
          >
            {failed.length > 0 ? "Try again" : confirmLabel(counts)}
          </Button>
        </div>
      </DialogContent>
    </Dialog>
  );
}
