"use server";

import { after } from "next/server";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { keepPastedList } from "@/lib/service/calls/pasted-list";
import { sweep } from "@/lib/service/media/sweep";
import { type Outcome, perform } from "@/lib/web/action";

export async function deleteCallAction(id: number): Promise<Outcome<unknown>> {
  return perform(deleteCall, { id });
}

export async function restoreCallAction(id: number): Promise<Outcome<void>> {
  return perform(restoreCall, { id });
}

export async function eraseCallAction(id: number): Promise<Outcome<void>> {
  after(sweep);
  return perform(eraseCall, { id });
}

export async function keepPastedListAction(lines: string[]): Promise<Outcome<string>> {
  return perform(keepPastedList, { lines });
}
