import { useMemo, useState } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { send } from "@/components/client/send";
import type { PayoutPreview } from "@/lib/transfer/payouts/commit";
import type { Settings } from "@/lib/transfer/payouts/plan";
import type { PreparedPayout } from "@/lib/transfer/payouts/prepare";
import type { Proposal } from "@/lib/transfer/payouts/propose";
import type { PayoutSheet } from "../imports/payout-jobs";
import { type Reader, startReader } from "../imports/reader";
import { persist, type Staged } from "../imports/upload";
import {
  cancelPayoutAction,
  previewPayoutAction,
  proposePayoutAction,
  stagePayoutPieceAction,
  startPayoutAction,
} from "./actions";
import { useStep } from "./use-step";

/** What the user has changed. The rest is the source's, or a guess. */
type Corrections = { sheet?: string; brandId?: number; settings?: Settings; leaveOutRepeats?: boolean };

export type PayoutImport = {
  sheet?: PayoutSheet;
  proposal?: Proposal;
  settings?: Settings;
  brandId?: number;
  prepared?: PreparedPayout;
  preview?: PayoutPreview;
  /** Set only while `preview` is of the answers on screen. */
  toCommit?: Staged & { brandId: number; leaveOutRepeats?: boolean };
  percent: number;
  failed?: { failure?: string; retry: () => void };
  correct: (changes: Corrections) => void;
};

async function open(file: File, signal: AbortSignal): Promise<Reader> {
  const reader = startReader();
  signal.addEventListener("abort", reader.close);
  await reader.ask("open", file);
  return reader;
}

async function stage(
  fileName: string,
  { plan, statedTotal, rowCount, pieces }: PreparedPayout,
  signal: AbortSignal,
  onPercent: (percent: number) => void,
): Promise<Staged> {
  const { id } = await persist(() => startPayoutAction({ fileName, plan, statedTotal, rowCount }));
  const drop = (): void => void send(() => cancelPayoutAction(id));
  if (signal.aborted) drop();
  signal.addEventListener("abort", drop);
  for (const [number, rows] of pieces.entries()) {
    signal.throwIfAborted();
    await persist(() => stagePayoutPieceAction({ id, number, rows }));
    onPercent(Math.round(((number + 1) / pieces.length) * 100));
  }
  return { id, pieces: pieces.length };
}

/** Each step starts when the one before has answered, and again when a correction changes what it is given. */
export function usePayoutImport(file: File): PayoutImport {
  const [corrected, setCorrected] = useState<Corrections>({});
  const [percent, setPercent] = useState(0);
  const { sheet: pickedSheet = null, brandId: pickedBrand, leaveOutRepeats } = corrected;
  const fileName = file.name;

  const opening = useStep(useMemo(() => (signal: AbortSignal) => open(file, signal), [file]));
  const reader = opening.data;
  const finding = useStep(
    useMemo(() => {
      if (!reader) return undefined;
      return async () =>
        reader.ask("findPayoutSheet", {
          sources: await readScreenQuery("listPayoutSources", {}),
          sheet: pickedSheet,
        });
    }, [reader, pickedSheet]),
  );
  const sheet = finding.data;
  const proposing = useStep(
    useMemo(() => {
      if (!sheet) return undefined;
      const { headings, sample } = sheet;
      return () => persist(() => proposePayoutAction({ fileName, headings, sample, brandId: pickedBrand }));
    }, [sheet, fileName, pickedBrand]),
  );
  const settings = corrected.settings ?? proposing.data?.settings;
  const brandId = pickedBrand ?? proposing.data?.brandId ?? undefined;
  const preparing = useStep(
    useMemo(
      () =>
        reader && sheet && settings && (() => reader.ask("preparePayout", { sheet: sheet.sheet, settings })),
      [reader, sheet, settings],
    ),
  );
  const prepared = preparing.data;
  const staging = useStep(
    useMemo(
      () => prepared && ((signal: AbortSignal) => stage(fileName, prepared, signal, setPercent)),
      [fileName, prepared],
    ),
  );
  const staged = staging.data;
  const answers = useMemo(
    () => (staged && brandId ? { ...staged, brandId, leaveOutRepeats } : undefined),
    [staged, brandId, leaveOutRepeats],
  );
  const previewing = useStep(
    useMemo(() => answers && (() => persist(() => previewPayoutAction(answers))), [answers]),
  );

  return {
    sheet: finding.last,
    proposal: proposing.last,
    settings: settings ?? proposing.last?.settings,
    brandId,
    prepared: preparing.last,
    preview: previewing.last,
    toCommit: previewing.data && answers,
    percent,
    failed: [opening, finding, proposing, preparing, staging, previewing].find(({ failure }) => failure),
    correct: (changes) => setCorrected(changes.sheet ? changes : { ...corrected, ...changes }),
  };
}
