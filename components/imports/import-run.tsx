"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useState } from "react";
import { toast } from "sonner";
import { hasImportableName, INVALID_FILE } from "@/lib/imports/reader/limits";
import type { ImportReport } from "@/lib/imports/report";
import { ResultDialog } from "./result-dialog";
import { type UploadProgress, uploadFile } from "./upload";
import { UploadOverlay } from "./upload-overlay";

const FAILED = "Failed to import call details. Please check the file and try again.";
/** Long enough to read the cause and find its line in the file. */
const FAILURE_SHOWN_MS = 10_000;
let lastFailure: string | number | undefined;

type Props = { file: File; onFinish: () => void };

/** One file's import, from reading it to closing the result. Unmounting cancels it, until the commit starts. */
export function ImportRun({ file, onFinish }: Props): ReactElement | null {
  const router = useRouter();
  const [progress, setProgress] = useState<UploadProgress>({ step: "reading" });
  const [report, setReport] = useState<ImportReport | null>(null);
  const importable = hasImportableName(file.name);

  useEffect(() => {
    if (lastFailure !== undefined) toast.dismiss(lastFailure);
    if (!importable) {
      lastFailure = toast.error(INVALID_FILE, { description: "Choose a file that ends in .csv or .xlsx." });
      onFinish();
      return;
    }
    const cancellation = new AbortController();
    uploadFile(file, cancellation.signal, setProgress).then(setReport, (error: Error) => {
      if (cancellation.signal.aborted) return;
      lastFailure = toast.error(FAILED, { description: error.message, duration: FAILURE_SHOWN_MS });
      onFinish();
    });
    return () => cancellation.abort();
  }, [file, importable, onFinish]);

  function cancel(): void {
    onFinish();
    toast("Import cancelled. Nothing was added.");
  }

  // Only on closing: refreshing replaces an empty list, and with it the button that holds this result.
  function close(): void {
    router.refresh();
    onFinish();
  }

  if (!importable) return null;
  if (report) return <ResultDialog report={report} onClose={close} />;
  return <UploadOverlay fileName={file.name} progress={progress} onCancel={cancel} />;
}
