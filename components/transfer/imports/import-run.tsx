"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useState } from "react";
import { toast } from "sonner";
import { hasImportableName, IMPORTABLE_ENDINGS, INVALID_FILE } from "@/lib/transfer/imports/reader/limits";
import { countOf } from "@/lib/values/text";
import { PreviewDialog } from "./preview/preview-dialog";
import { ResultDialog } from "./result-dialog";
import { saveTemplate } from "./save-template";
import { UploadOverlay } from "./upload-overlay";
import { type FileImport, isWaiting, useFileImport } from "./use-file-import";

const FAILED = "Failed to import call details. Please check the file and try again.";
/** Each file is held by a worker of its own. */
const MOST_FILES = 20;
/** Long enough to read the cause and find its line in the file. */
const FAILURE_SHOWN_MS = 10_000;
let lastNotice: string | number | undefined;

type Finishing = { onFinish: () => void };

/** Says why nothing can be previewed, and ends the run. */
function Refused({ title, cause, onFinish }: Finishing & { title: string; cause: string }): null {
  useEffect(() => {
    lastNotice = toast.error(title, {
      description: cause,
      duration: FAILURE_SHOWN_MS,
      action: { label: "Template", onClick: saveTemplate },
    });
    onFinish();
  }, [title, cause, onFinish]);
  return null;
}

function Review({ imports, onFinish }: Finishing & { imports: FileImport[] }): ReactElement {
  const router = useRouter();
  const [saving, setSaving] = useState<FileImport | null>(null);
  const [gaveUp, setGaveUp] = useState(false);
  const waiting = imports.filter(isWaiting);
  const savedAny = imports.some(({ report }) => report);

  // Each is its own import, so one that fails leaves the others saved and itself in the preview.
  async function confirm(): Promise<void> {
    // Of two dumps from one portal, the newer must have the last word.
    const newest = ({ previewing }: FileImport): string => previewing.preview?.newestCall ?? "";
    for (const one of waiting.toSorted((a, b) => newest(a).localeCompare(newest(b)))) {
      setSaving(one);
      await one.commit();
    }
    setSaving(null);
  }

  function cancel(): void {
    if (savedAny) {
      setGaveUp(true);
      return;
    }
    onFinish();
    lastNotice = toast("Import cancelled. Nothing was added.");
  }

  // Only on closing: refreshing replaces an empty list, and with it the button that holds this result.
  function close(): void {
    router.refresh();
    onFinish();
  }

  const [only, second] = imports;
  if (only?.refusal && !second) {
    const endings = `Choose a file that ends in ${IMPORTABLE_ENDINGS.join(", ")}.`;
    const [title, cause] = hasImportableName(only.file.name)
      ? [FAILED, only.refusal]
      : [INVALID_FILE, endings];
    return <Refused title={title} cause={cause} onFinish={onFinish} />;
  }
  const unread = waiting.find(({ drafting }) => !drafting);
  if (unread) return <UploadOverlay fileName={unread.file.name} step="Reading the file" onCancel={cancel} />;
  if (saving) {
    const rows = countOf(saving.drafting?.draft.rowCount ?? 0, "row");
    return <UploadOverlay fileName={saving.file.name} step={`Saving ${rows}`} />;
  }
  if (savedAny && (gaveUp || waiting.length === 0)) return <ResultDialog imports={imports} onClose={close} />;
  return <PreviewDialog imports={imports} onConfirm={confirm} onCancel={cancel} />;
}

type EachProps = Finishing & { file: File; later: File[]; earlier: FileImport[] };

/** Hooks cannot run in a loop, so each file gets a component, and the last shows them all. */
function EachFile({ file, later, earlier, onFinish }: EachProps): ReactElement {
  const imports = [...earlier, useFileImport(file)];
  const [next, ...rest] = later;
  if (!next) return <Review imports={imports} onFinish={onFinish} />;
  return <EachFile file={next} later={rest} earlier={imports} onFinish={onFinish} />;
}

/** Imports files together, the oldest first. */
export function ImportRun({ files, onFinish }: Finishing & { files: File[] }): ReactElement | null {
  const [earlierNotice] = useState(lastNotice);
  useEffect(() => {
    if (earlierNotice !== undefined) toast.dismiss(earlierNotice);
  }, [earlierNotice]);

  if (files.length > MOST_FILES) {
    return (
      <Refused title={FAILED} cause={`Choose at most ${MOST_FILES} files at a time.`} onFinish={onFinish} />
    );
  }
  const [file, ...later] = files.toSorted((a, b) => a.lastModified - b.lastModified);
  return file ? <EachFile file={file} later={later} earlier={[]} onFinish={onFinish} /> : null;
}
