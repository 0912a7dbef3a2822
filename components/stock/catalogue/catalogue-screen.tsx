import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { listParts, PARTS_A_PAGE } from "@/lib/stock/catalogue/list-parts";
import { perform } from "@/lib/web/action";
import { readListParams } from "./params";
import { PartList } from "./part-list";

function Failed({ message }: { message: string }): ReactElement {
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title="Catalogue" />
      <LoadFailed what="the parts" message={message} />
    </div>
  );
}

export async function CatalogueScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const [list, choices] = await Promise.all([
    perform(listParts, readListParams(searchParams)),
    perform(listCallChoices, {}),
  ]);
  if (!list.ok) return <Failed message={list.problem.message} />;
  if (!choices.ok) return <Failed message={choices.problem.message} />;
  return <PartList list={list.data} pageSize={PARTS_A_PAGE} brands={choices.data.brand} />;
}
