import type { Terms } from "@/lib/money/claims/terms";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { readTables, type UploadedFile } from "@/lib/transfer/imports/reader/tables";
import { type Committed, commitPayout } from "@/lib/transfer/payouts/commit";
import { findLayouts, sampleOf } from "@/lib/transfer/payouts/layout";
import { preparePayout } from "@/lib/transfer/payouts/prepare";
import { proposePayout } from "@/lib/transfer/payouts/propose";
import { listPayoutSources } from "@/lib/transfer/payouts/sources";
import { stagePayoutPiece, startPayout } from "@/lib/transfer/payouts/staging";
import type { Day } from "@/lib/values/day";

type Answers = { brandId?: number; terms?: Partial<Terms>; startDay?: Day; leaveOutRepeats?: boolean };

export type Sent = Parameters<typeof commitPayout>[1];

/** The screen's steps up to its preview, from Node. `answers` stand for what a person would correct. */
export async function sendPayout(
  actor: Actor,
  file: UploadedFile,
  { terms, ...answers }: Answers = {},
): Promise<Sent> {
  const fileName = file.name;
  const [layout] = findLayouts(await readTables(file), await listPayoutSources(actor, {}));
  const proposal = await proposePayout(actor, {
    fileName,
    headings: layout.headings,
    sample: sampleOf(layout),
  });
  const { settings } = proposal;
  const { plan, statedTotal, rowCount, pieces } = preparePayout(layout, {
    ...settings,
    terms: { ...settings.terms, ...terms },
  });
  const brandId = answers.brandId ?? proposal.brandId;
  if (!brandId)
    throw new Refusal(
      "invalid",
      "The file's calls do not say whose it is. Put the brand in the file's name.",
    );
  const { id } = await startPayout(actor, { fileName, plan, statedTotal, rowCount });
  for (const [number, rows] of pieces.entries()) await stagePayoutPiece(actor, { id, number, rows });
  return { ...answers, id, brandId, pieces: pieces.length };
}

export async function importPayout(actor: Actor, file: UploadedFile, answers?: Answers): Promise<Committed> {
  return commitPayout(actor, await sendPayout(actor, file, answers));
}
