import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { Progress } from "@/components/ui/progress";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { PriceList } from "@/lib/transfer/parts/price-list";
import { countOf } from "@/lib/values/text";
import { FileDialog } from "../small-files/file-dialog";
import { useFileReply } from "../small-files/use-file-reply";
import { ImportProgress } from "./import-progress";
import { ListColumns } from "./list-columns";
import { describeCounts, notesOn } from "./list-notes";
import { ListOptions } from "./list-options";
import { PartPreview } from "./part-preview";
import { useListChoices } from "./use-list-choices";
import { usePartImport } from "./use-part-import";
import { usePartPreview } from "./use-part-preview";

type Props = { file: File; brands: Choice[]; withCosts: boolean; onClose: () => void };

const startWorker = (): Worker =>
  new Worker(new URL("./price-list.worker.ts", import.meta.url), { type: "module" });

export function PartImport({ file, brands, withCosts, onClose }: Props): ReactElement {
  const router = useRouter();
  const reply = useFileReply<PriceList>(startWorker, file);
  const list = reply && "content" in reply ? reply.content : undefined;
  const choices = useListChoices(list);
  const { report, percent, failure, retry } = usePartPreview(choices.pieces);
  const { run, start, stop } = usePartImport(choices.pieces ?? [], (counts) => {
    const description = counts.rejected > 0 && `${countOf(counts.rejected, "row")} rejected.`;
    toast.success(describeCounts(counts), { description });
    onClose();
    router.refresh();
  });
  const hasWork =
    report !== undefined && report.counts.added + report.counts.changed + report.counts.stocked > 0;

  function cancel(): void {
    if (run && !run.stopped) stop();
    else onClose();
    if (run?.stopped) router.refresh();
  }

  return (
    <FileDialog
      title="Import a price list"
      className="max-w-4xl"
      asks
      file={file}
      cancelLabel={run ? (run.stopped ? "Close" : "Stop") : "Cancel"}
      confirmLabel={run?.stopped ? "Carry on" : report && !hasWork ? "Nothing to import" : "Import parts"}
      ready={run ? Boolean(run.stopped) : hasWork}
      onConfirm={start}
      onCancel={cancel}
    >
      {!reply && <Progress aria-label="Reading the file" value={null} />}
      {reply && "cause" in reply && (
        <p role="alert" className="wrap-anywhere text-danger">
          {reply.cause}
        </p>
      )}
      {run ? (
        <ImportProgress {...run} />
      ) : (
        list && (
          <>
            <ListOptions {...{ list, choices, brands }} />
            <ListColumns {...{ choices, withCosts }} />
            {choices.question && (
              <p role="status" className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">
                {choices.question}
              </p>
            )}
            {failure && (
              <p role="alert" className="flex items-center justify-between gap-3 text-danger">
                {failure}
                <Button variant="outline" onClick={retry}>
                  Retry
                </Button>
              </p>
            )}
            {choices.pieces && !report && !failure && (
              <Progress aria-label="Checking the rows" className="shrink-0" value={percent || null} />
            )}
            {report && (
              <PartPreview
                report={report}
                skipped={choices.skipped}
                notes={notesOn(list, choices, report.counts, withCosts)}
              />
            )}
          </>
        )
      )}
    </FileDialog>
  );
}
