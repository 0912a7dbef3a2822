"use server";

import {
  type Committed,
  commitPayout,
  type PayoutPreview,
  previewBrandPayout,
} from "@/lib/transfer/payouts/commit";
import { type Proposal, proposePayout } from "@/lib/transfer/payouts/propose";
import { forgetPayoutSource } from "@/lib/transfer/payouts/sources";
import { cancelPayout, stagePayoutPiece, startPayout } from "@/lib/transfer/payouts/staging";
import { type Outcome, perform } from "@/lib/web/action";

export async function proposePayoutAction(
  input: Parameters<typeof proposePayout>[1],
): Promise<Outcome<Proposal>> {
  return perform(proposePayout, input);
}

export async function startPayoutAction(
  input: Parameters<typeof startPayout>[1],
): Promise<Outcome<{ id: number }>> {
  return perform(startPayout, input);
}

export async function stagePayoutPieceAction(
  input: Parameters<typeof stagePayoutPiece>[1],
): Promise<Outcome<void>> {
  return perform(stagePayoutPiece, input);
}

export async function previewPayoutAction(
  input: Parameters<typeof previewBrandPayout>[1],
): Promise<Outcome<PayoutPreview>> {
  return perform(previewBrandPayout, input);
}

export async function commitPayoutAction(
  input: Parameters<typeof commitPayout>[1],
): Promise<Outcome<Committed>> {
  return perform(commitPayout, input);
}

export async function cancelPayoutAction(id: number): Promise<Outcome<void>> {
  return perform(cancelPayout, { id });
}

export async function forgetPayoutSourceAction(id: number): Promise<Outcome<void>> {
  return perform(forgetPayoutSource, { id });
}
