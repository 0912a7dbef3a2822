import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { DefectivesScreen } from "@/components/stock/defectives/defectives-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Defectives" };

export default async function DefectivesPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("store");
  return <DefectivesScreen searchParams={await props.searchParams} />;
}
