import { type ReactElement, useEffect, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { useChange } from "@/components/client/use-change";
import type { RateImportReport, RateSheet } from "@/lib/transfer/rates/sheet";
import { newSaveKey } from "@/lib/values/save-key";
import { countOf } from "@/lib/values/text";
import type { Outcome } from "@/lib/web/action";
import { FileDialog } from "../small-files/file-dialog";
import { useFileReply } from "../small-files/use-file-reply";
import { importRatesAction, previewRatesAction } from "./actions";
import { SheetPreview } from "./sheet-preview";

const startWorker = (): Worker =>
  new Worker(new URL("./sheet.worker.ts", import.meta.url), { type: "module" });

export function RateImport({ file, onClose }: { file: File; onClose: () => void }): ReactElement {
  const reply = useFileReply<RateSheet>(startWorker, file);
  const sheet = reply && "content" in reply ? reply.content : undefined;
  const [judged, setJudged] = useState<Outcome<RateImportReport>>();
  const [key] = useState(newSaveKey);
  const [change, busy] = useChange();

  const report = judged?.ok ? judged.data : undefined;
  const failure = reply && "cause" in reply ? reply.cause : judged?.ok === false && judged.problem.message;
  const count = report ? report.counts.added + report.counts.corrected : 0;
  useEffect(() => {
    if (sheet) void send(() => previewRatesAction(sheet.rows)).then(setJudged);
  }, [sheet]);

  function finish({ added, corrected }: RateImportReport["counts"]): void {
    toast.success(`${countOf(added + corrected, "rate")} imported`, {
      description: "Calls already finished take them when you apply rates to their period.",
    });
    onClose();
  }

  return (
    <FileDialog
      title="Import rates"
      className="max-w-2xl"
      {...{ file, failure }}
      confirmLabel={`Import ${count > 0 ? countOf(count, "rate") : "rates"}`}
      ready={count > 0 && !busy}
      onConfirm={() => change(() => importRatesAction(sheet?.rows ?? [], key), finish)}
      onCancel={onClose}
    >
      {sheet && report && <SheetPreview sheet={sheet} report={report} />}
    </FileDialog>
  );
}
