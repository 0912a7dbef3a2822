"use server";

import type { Payout } from "@/lib/money/claims/claim";
import { undoBrandPayout } from "@/lib/money/claims/payouts";
import { setClaimsStart } from "@/lib/money/claims/start-day";
import { reverseWriteOffs, type WrittenOff, writeOffClaims } from "@/lib/money/claims/write-off";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function setClaimsStartAction(
  input: Parameters<typeof setClaimsStart>[1],
): Promise<Outcome<void>> {
  return perform(setClaimsStart, input);
}

export async function writeOffAction(
  input: Parameters<typeof writeOffClaims>[1],
  key: string,
): Promise<Outcome<WrittenOff>> {
  return performOnce(writeOffClaims, input, key);
}

export async function reverseWriteOffsAction(callIds: number[], key: string): Promise<Outcome<WrittenOff>> {
  return performOnce(reverseWriteOffs, { callIds }, key);
}

export async function undoPayoutAction(id: number): Promise<Outcome<Payout>> {
  return perform(undoBrandPayout, { id });
}
