"use server";

import { type MarkedLeave, markLeave, removeLeave } from "@/lib/service/coverage/leave";
import type { NamedCoverage } from "@/lib/service/coverage/named";
import { adoptCoverage, removeCoverage, saveCoverage } from "@/lib/service/coverage/save-coverage";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function markLeaveAction(
  input: Parameters<typeof markLeave>[1],
  key: string,
): Promise<Outcome<MarkedLeave>> {
  return performOnce(markLeave, input, key);
}

export async function removeLeaveAction({ id, ...shown }: MarkedLeave): Promise<Outcome<unknown>> {
  return perform(removeLeave, { id, shown });
}

export async function saveCoverageAction(
  input: Parameters<typeof saveCoverage>[1],
): Promise<Outcome<NamedCoverage>> {
  return perform(saveCoverage, input);
}

export async function removeCoverageAction(engineerId: number, stamp: string): Promise<Outcome<unknown>> {
  return perform(removeCoverage, { engineerId, stamp });
}

export async function adoptCoverageAction(
  input: Parameters<typeof adoptCoverage>[1],
): Promise<Outcome<number[]>> {
  return perform(adoptCoverage, input);
}
