import { useMemo, useState } from "react";
import { useDesk } from "@/components/client/desk-context";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Answers } from "@/lib/transfer/imports/answers";
import { isExportHeader } from "@/lib/transfer/imports/reader/headings";
import type { ImportReport } from "@/lib/transfer/imports/report";
import { suggestedName } from "@/lib/transfer/imports/sources/source";
import { commitImportAction } from "./actions";
import { persist } from "./upload";
import { type Drafting, useDraft } from "./use-draft";
import { type Previewing, usePreview } from "./use-preview";

const UNANSWERED = "The calls may have been saved; trying again will not add them twice.";

/** Only what the user has said. The rest follows from the file and its source. */
type Said = Partial<
  Pick<Answers, "values" | "closes" | "brandPays" | "accepted" | "settled" | "actualHolds"> &
    Answers["mode"] & { sourceName: string }
>;

export type Answering = { answers: Answers; answer: (said: Said) => void };

export type FileImport = Answering & {
  file: File;
  /** Why the file cannot be read at all. */
  refusal: string | null;
  drafting: Drafting | null;
  previewing: Previewing;
  /** Whether a commit would do exactly what the preview shows. */
  isReady: boolean;
  isLeftOut: boolean;
  leaveOut: (isLeftOut: boolean) => void;
  /** Resolves to whether it was saved. */
  commit: () => Promise<boolean>;
  report: ImportReport | null;
};

/** A brand's file, or a source's later one, updates its calls. Callbook's own export is no dump, and its cash is already as it stands. */
function useAnswers(file: File, drafting: Drafting | null): Answering {
  const [said, setSaid] = useState<Said>({});
  const [source, plan] = [drafting?.source, drafting?.draft.plan];
  const isExport = isExportHeader(plan?.columns.map(({ heading }) => heading) ?? []);
  const name = source?.name ?? said.sourceName ?? suggestedName(file.name, plan ?? { fillIns: {} });
  const isDump = !isExport && !!(source || plan?.fillIns.brandId);
  // A first file may be an old register. A later one's cash is most likely still with the engineers.
  const startsSettled = hasDuty(useDesk(), "cash") && !isExport && !source;
  const answers = useMemo((): Answers => {
    const { values = [], closes = [], brandPays = [], accepted = [], settled = startsSettled } = said;
    const { reopen = false, overwrite = false, actualHolds } = said;
    const update = said.update ?? source?.choices.update ?? isDump;
    return {
      mode: { update, reopen, overwrite },
      source: { id: source?.id, name, update: said.update },
      ...{ values, closes, brandPays, accepted, settled, actualHolds },
    };
  }, [said, source, name, startsSettled, isDump]);
  return { answers, answer: (more) => setSaid((before) => ({ ...before, ...more })) };
}

/** One file's import, from reading it to its result. Unmounting cancels it, until the commit starts. */
export function useFileImport(file: File): FileImport {
  const [refusal, refuse] = useState<string | null>(null);
  const [isLeftOut, leaveOut] = useState(false);
  const [report, setReport] = useState<ImportReport | null>(null);
  const drafting = useDraft(file, refuse);
  const { answers, answer } = useAnswers(file, drafting);
  const previewing = usePreview(file.name, drafting?.draft, answers);
  const { ready, preview } = previewing;

  async function commit(): Promise<boolean> {
    if (!ready || !preview) return false;
    // What was shown is sent back, so that nothing is guessed or looked up afresh.
    const offered = preview.values.filter(({ basis }) => basis);
    const shown = {
      values: [...offered, ...answers.values],
      historySeen: preview.historySeen,
      actualHolds: preview.actualReceive?.holds,
    };
    try {
      setReport(await persist(() => commitImportAction({ ...ready, ...answers, ...shown }), UNANSWERED));
      return true;
    } catch (error) {
      previewing.fail((error as Error).message);
      return false;
    }
  }

  const isReady = ready !== null && !drafting?.revising;
  return {
    file,
    refusal,
    drafting,
    previewing,
    answers,
    answer,
    isReady,
    isLeftOut,
    leaveOut,
    commit,
    report,
  };
}

/** Whether confirming would still import it. */
export function isWaiting({ refusal, isLeftOut, report }: FileImport): boolean {
  return !refusal && !isLeftOut && !report;
}
