"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { toast } from "sonner";
import { ADD_ONLY } from "@/lib/transfer/imports/choices";
import { hasImportableName, INVALID_FILE } from "@/lib/transfer/imports/reader/limits";
import type { ImportReport, StatusAnswer } from "@/lib/transfer/imports/report";
import { countOf } from "@/lib/values/text";
import { commitImportAction } from "./actions";
import { saveTemplate } from "./downloads";
import { PreviewDialog } from "./preview/preview-dialog";
import { ResultDialog } from "./result-dialog";
import { persist, type Staged } from "./upload";
import { UploadOverlay } from "./upload-overlay";
import { type Drafting, useDraft } from "./use-draft";
import { usePreview } from "./use-preview";

const FAILED = "Failed to import call details. Please check the file and try again.";
const UNANSWERED = "The calls may have been saved; trying again will not add them twice.";
/** Long enough to read the cause and find its line in the file. */
const FAILURE_SHOWN_MS = 10_000;
let lastNotice: string | number | undefined;

type Props = { file: File; onFinish: () => void };
type ReviewProps = Props & { drafting: Drafting; onCancel: () => void };

function Review({ file, drafting, onCancel, onFinish }: ReviewProps): ReactElement {
  const router = useRouter();
  const [mode, setMode] = useState({ ...ADD_ONLY, update: drafting.memory?.update ?? false });
  const [closes, setCloses] = useState<StatusAnswer[]>([]);
  const [saving, setSaving] = useState(false);
  const [report, setReport] = useState<ImportReport | null>(null);
  const previewing = usePreview(file.name, drafting.draft, mode, closes);

  async function commit(staged: Staged): Promise<void> {
    setSaving(true);
    await persist(() => commitImportAction({ ...staged, mode, closes }), UNANSWERED).then(
      setReport,
      (error: Error) => previewing.fail(error.message),
    );
    setSaving(false);
  }

  // Only on closing: refreshing replaces an empty list, and with it the button that holds this result.
  function close(): void {
    router.refresh();
    onFinish();
  }

  if (report) return <ResultDialog report={report} onSaveRejected={drafting.saveRejected} onClose={close} />;
  if (saving)
    return <UploadOverlay fileName={file.name} step={`Saving ${countOf(drafting.draft.rowCount, "row")}`} />;
  return (
    <PreviewDialog
      fileName={file.name}
      drafting={drafting}
      previewing={previewing}
      mode={mode}
      onMode={setMode}
      closes={closes}
      onCloses={setCloses}
      onConfirm={commit}
      onCancel={onCancel}
    />
  );
}

/** One file's import, from reading it to closing the result. Unmounting cancels it, until the commit starts. */
export function ImportRun({ file, onFinish }: Props): ReactElement | null {
  const importable = hasImportableName(file.name);

  useEffect(() => {
    if (lastNotice !== undefined) toast.dismiss(lastNotice);
  }, []);

  const refuse = useCallback(
    (cause: string) => {
      lastNotice = toast.error(importable ? FAILED : INVALID_FILE, {
        description: importable ? cause : "Choose a file that ends in .csv or .xlsx.",
        duration: FAILURE_SHOWN_MS,
        action: { label: "Template", onClick: saveTemplate },
      });
      onFinish();
    },
    [importable, onFinish],
  );
  const drafting = useDraft(file, refuse);

  function cancel(): void {
    onFinish();
    lastNotice = toast("Import cancelled. Nothing was added.");
  }

  if (!importable) return null;
  if (!drafting) return <UploadOverlay fileName={file.name} step="Reading the file" onCancel={cancel} />;
  return <Review file={file} drafting={drafting} onCancel={cancel} onFinish={onFinish} />;
}
