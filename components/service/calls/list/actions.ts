"use server";

import { after } from "next/server";
import type { z } from "zod";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { keepPastedList } from "@/lib/service/calls/pasted-list";
import type { ColumnKey } from "@/lib/service/list-views/columns";
import { rememberColumns } from "@/lib/service/list-views/remember-columns";
import { addView, changeView, deleteView } from "@/lib/service/list-views/views";
import { sweep } from "@/lib/service/media/sweep";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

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

export async function rememberColumnsAction(columns: ColumnKey[] | null): Promise<Outcome<void>> {
  return perform(rememberColumns, { columns });
}

export async function addViewAction(
  view: z.input<typeof addView.input>,
  key: string,
): Promise<Outcome<{ id: number }>> {
  return performOnce(addView, view, key);
}

export async function changeViewAction(
  view: z.input<typeof changeView.input>,
): Promise<Outcome<{ id: number }>> {
  return perform(changeView, view);
}

export async function deleteViewAction(id: number): Promise<Outcome<void>> {
  return perform(deleteView, { id });
}
