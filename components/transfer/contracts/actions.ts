"use server";

import { importContracts, previewContractImport } from "@/lib/transfer/contracts/import-contracts";
import type { ContractCounts, ContractReport, Register } from "@/lib/transfer/contracts/sheet";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function previewContractsAction(register: Register): Promise<Outcome<ContractReport>> {
  return perform(previewContractImport, register);
}

export async function importContractsAction(
  register: Register,
  key: string,
): Promise<Outcome<ContractCounts>> {
  return performOnce(importContracts, register, key);
}
