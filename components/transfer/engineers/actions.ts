"use server";

import { addEngineers } from "@/lib/transfer/engineers/add-engineers";
import { renewFirstPasswords } from "@/lib/transfer/engineers/first-passwords";
import type { NewEngineer, Slip } from "@/lib/transfer/engineers/roster";
import { type Outcome, perform } from "@/lib/web/action";

export async function addEngineersAction(engineers: NewEngineer[]): Promise<Outcome<Slip[]>> {
  return perform(addEngineers, { engineers });
}

export async function renewFirstPasswordsAction(ids: number[]): Promise<Outcome<Slip[]>> {
  return perform(renewFirstPasswords, { ids });
}
