import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { CatalogueScreen } from "@/components/stock/catalogue/catalogue-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Catalogue" };

export default async function CataloguePage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("store");
  return <CatalogueScreen searchParams={await props.searchParams} />;
}
