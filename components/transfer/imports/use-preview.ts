import { useEffect, useState } from "react";
import type { Answers } from "@/lib/transfer/imports/answers";
import type { ImportPreview } from "@/lib/transfer/imports/report";
import { previewImportAction } from "./actions";
import type { Draft } from "./reader.worker";
import { persist, type Staged, stageFile } from "./upload";

export type Previewing = {
  /** The latest preview, kept on screen while the next is worked out. */
  preview: ImportPreview | null;
  /** Set only while the preview is of exactly what a commit would be given. */
  ready: Staged | null;
  /** How much has been sent, or null once it all has. */
  percent: number | null;
  failure: string | null;
  fail: (cause: string) => void;
  retry: () => void;
};

type Judged = { preview: ImportPreview; staged: Staged; answers: Answers };

/** Stages each draft on the server, and asks what committing it would do. */
export function usePreview(fileName: string, draft: Draft | undefined, answers: Answers): Previewing {
  const [attempt, setAttempt] = useState(0);
  const [sent, setSent] = useState<{ draft: Draft; attempt: number; staged: Staged } | null>(null);
  const [judged, setJudged] = useState<Judged | null>(null);
  const [percent, setPercent] = useState(0);
  const [failure, fail] = useState<string | null>(null);
  const staged = sent && sent.draft === draft && sent.attempt === attempt ? sent.staged : null;

  useEffect(() => {
    fail(null);
    setPercent(0);
    if (!draft || draft.missing.length > 0) return;
    const replaced = new AbortController();
    stageFile(fileName, draft, replaced.signal, setPercent).then(
      (result) => setSent({ draft, attempt, staged: result }),
      (error: Error) => replaced.signal.aborted || fail(error.message),
    );
    return () => replaced.abort();
  }, [fileName, draft, attempt]);

  useEffect(() => {
    if (!staged) return;
    let wanted = true;
    fail(null);
    persist(() => previewImportAction({ ...staged, ...answers, guess: "offer" })).then(
      (preview) => wanted && setJudged({ preview, staged, answers }),
      (error: Error) => wanted && fail(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [staged, answers]);

  const fresh = judged?.staged === staged && judged.answers === answers;
  return {
    preview: draft?.missing.length === 0 ? (judged?.preview ?? null) : null,
    ready: fresh && !failure ? staged : null,
    percent: staged ? null : percent,
    failure,
    fail,
    retry: () => setAttempt(attempt + 1),
  };
}
