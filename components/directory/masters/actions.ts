"use server";

import { createMaster } from "@/lib/directory/masters/create-master";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { createEngineer, updateEngineer } from "@/lib/directory/masters/engineers";
import type { Master } from "@/lib/directory/masters/master";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import type { MergeReport } from "@/lib/service/merges/merge-report";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

type Input<Operation extends (...parameters: never[]) => unknown> = Parameters<Operation>[1];
type ForEngineer<Fields> = Fields & { kind: "engineer" };

export async function createMasterAction(
  input: Input<typeof createMaster> | ForEngineer<Input<typeof createEngineer>>,
  key: string,
): Promise<Outcome<Master>> {
  return input.kind === "engineer"
    ? performOnce(createEngineer, input, key)
    : performOnce(createMaster, input, key);
}

export async function updateMasterAction(
  input: Input<typeof updateMaster> | ForEngineer<Input<typeof updateEngineer>>,
): Promise<Outcome<Master>> {
  return input.kind === "engineer" ? perform(updateEngineer, input) : perform(updateMaster, input);
}

export async function deleteMasterAction(input: Input<typeof deleteMaster>): Promise<Outcome<void>> {
  return perform(deleteMaster, input);
}

export async function mergeMasterAction(input: Input<typeof mergeMaster>): Promise<Outcome<MergeReport>> {
  return perform(mergeMaster, input);
}
