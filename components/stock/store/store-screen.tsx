import type { ReactElement } from "react";
import { LoadFailed } from "@/components/table/load-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { viewStore } from "@/lib/stock/store/view-queue";
import { perform } from "@/lib/web/action";
import { StoreView } from "./store-view";

export async function StoreScreen(): Promise<ReactElement> {
  const [queue, choices] = await Promise.all([perform(viewStore, {}), perform(listCallChoices, {})]);
  if (!queue.ok) return <LoadFailed what="the store" message={queue.problem.message} />;
  if (!choices.ok) return <LoadFailed what="the store" message={choices.problem.message} />;
  return <StoreView first={queue.data} engineers={choices.data.engineer} />;
}
