import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PageFailed } from "@/components/shell/page-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { listParts, PARTS_A_PAGE } from "@/lib/stock/catalogue/list-parts";
import { perform } from "@/lib/web/action";
import { readListParams } from "./params";
import { PartList } from "./part-list";

const failed = (message: string): ReactElement => (
  <PageFailed title="Catalogue" what="the parts" message={message} />
);

export async function CatalogueScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const [list, choices] = await Promise.all([
    perform(listParts, readListParams(searchParams)),
    perform(listCallChoices, {}),
  ]);
  if (!list.ok) return failed(list.problem.message);
  if (!choices.ok) return failed(choices.problem.message);
  return <PartList list={list.data} pageSize={PARTS_A_PAGE} brands={choices.data.brand} />;
}
